import Foundation
import OnionRewriteOrders

/// A module's entry in the cache.
struct BuiltModule {
    /// The result of the build. The same sources give the same cuts, so the user's own errors are cached too.
    struct Outcome: Codable {
        var report: RewriteReport
        /// Whether the library has the `--screen` expressions.
        var hasExpressions: Bool
        /// The compiler's errors in those.
        var expressionErrors: [String]
        /// A hash of the compiled interface of a Swift module that others import. An edit of a body leaves it the same.
        var interface: String?
    }

    static let outcomeName: String = "outcome.json"
    static let libraryName: String = "module.so"

    let name: String
    /// All that it imports of the project, directly or not.
    let dependencies: [String]
    let folder: URL
    let outcome: Outcome
    /// The public headers of a module of C.
    var include: String?

    /// Changes whenever the modules that import it must be compiled again.
    var interfaceKey: String { outcome.interface ?? folder.lastPathComponent }
    var library: URL { folder.appending(path: Self.libraryName) }
    /// Its sources without what could not be built.
    var cutSources: [String] { outcome.report.cutSources.map { folder.appending(path: $0).path } }
}
