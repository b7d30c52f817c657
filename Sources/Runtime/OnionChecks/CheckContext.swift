/// How the app is being run. The rules need this so that they don't report problems that Onion itself causes.
package struct CheckContext: Codable, Equatable, Sendable {
    /// Where the app's code is.
    package enum Code: Codable, Equatable, Sendable {
        /// In the running program, as in a test.
        case program
        /// In these shared objects. With none, there are only documents.
        case libraries([String])
    }

    package var code: Code = .program
    /// Whether the root is a scene that was picked from a document, and which the app may show quite differently.
    package var showsSceneAlone: Bool = false
    /// Whether a whole folder or project was given, so that a storyboard that is not in it is missing.
    package var hasAllDocuments: Bool = false
    /// Whether all of its code was built too, so that a class or an action that is not there is missing.
    package var hasAllCode: Bool = false
    /// The optional rules that are turned on.
    package var optionalRules: [String] = []

    var runsCode: Bool { code != .libraries([]) }

    package init() {}
}
