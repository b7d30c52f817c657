import OnionRewriteOrders

/// One module of the user's project, as the build needs to know it.
struct SourceModule: Codable, Equatable {
    var name: String
    /// Paths of Swift files, as messages are to show them.
    var sources: [String]
    /// Objective-C and C files. They are named to the user, and not built.
    var foreignSources: [String] = []
    /// The Objective-C and C headers that Swift sees through this module: its bridging header or its public headers,
    /// and what those import from the project. Each comes after those that it imports.
    var headers: [String] = []
    /// Whether it is third-party code, such as a remote package or a pod, whose screens are not the app's.
    var isDependency: Bool = false
    var dependencies: [String] = []
    var swiftVersion: String = "5"
    var defines: [String] = []
    /// Whether `@testable import` may be used on it.
    var isTestable: Bool = false
    var isMainActorByDefault: Bool = false
    /// The compiler's options that turn on upcoming and experimental features.
    var featureOptions: [String] = []
    /// Paths of the Swift files that stand for those that Xcode generates. They count as none of the project's lines.
    var generatedSources: [String] = []
    /// The build phases and plugins that would have made more of its code.
    var generators: [CodeGenerator] = []
    /// For a package's target of plain C, which is built.
    var cSettings: CSettings?
    /// The name of a package target's bundle within the app's, for `Bundle.module`.
    var resourceBundle: String?
}

struct CSettings: Codable, Equatable {
    /// The folder of its public headers.
    var include: String
    var searchPaths: [String]
    var defines: [String]
}
