/// What apps can use of one module of the runtime. `OnionGenerator` writes them all, as `ModuleInterface.all`.
///
/// This is a module of its own so that a change of UIKit's API does not recompile the rewriter.
package struct ModuleInterface: Sendable {
    /// A top-level declaration. Parsing them all would take most of a second, so its names are listed beside its text.
    package struct Declaration: Sendable {
        package enum Kind: Sendable {
            case openClass, protocolWithSelectors, otherType, `extension`, function
        }

        package let kind: Kind
        package let name: String
        /// Those of its members and nested types, with spaces between. An initializer's is `init(label:label:)`.
        package let memberNames: String
        /// In Swift as on iOS: without bodies, and with `@objc(…) optional`.
        package let text: String
    }

    package let name: String
    /// The modules that come along when this one is imported.
    package let reexports: [String]
    /// The selectors that the module sends to find an app's override of a method that an extension declares.
    package let sentSelectors: [String]
    package let declarations: [Declaration]
}
