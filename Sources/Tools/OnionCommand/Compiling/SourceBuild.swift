import Foundation
import OnionRewriteOrders

/// What could be built of the user's Swift.
struct BuiltSources {
    /// Shared objects, in the order in which they are to be loaded.
    var libraries: [String] = []
    var previews: [RewriteReport.Preview] = []
    var hasApplicationDelegate: Bool = false
    /// Whether the last library has the `--screen` expressions.
    var hasExpressions: Bool = false
    /// Whether nothing was left out, so that a class or method that is not there does not exist.
    var isWhole: Bool = true
}

/// Builds a project's modules one by one, and tells the user what had to be left out.
struct SourceBuild {
    /// The name of the module that loose files make.
    static let defaultModule: String = "Screens"

    let exclusions: Exclusions
    let stubs: Stubs
    let console: Console

    /// - Parameter modules: Each after those that it imports. The expressions are compiled with the last.
    func run(_ modules: [SourceModule], expressions: [String]) throws -> BuiltSources {
        // A project that depends on Onion gets the library that is in this program.
        var modules = stubs.applied(to: modules).filter { !Installation.moduleNames.contains($0.name) }
        if modules.isEmpty { modules = [SourceModule(name: Self.defaultModule, sources: [])] }
        var (result, built) = (BuiltSources(), [BuiltModule]())
        for (index, module) in modules.enumerated() {
            let isLast = index == modules.count - 1
            let wanted = built.isEmpty ? [] : Stubs.imports(in: module.sources).union(module.dependencies)
            let visible = Set(built.filter { wanted.contains($0.name) }.flatMap { [$0.name] + $0.dependencies })
            let build = ModuleBuild(
                module: module, dependencies: built.filter { visible.contains($0.name) },
                excluded: module.sources.filter(exclusions.contains), expressions: isLast ? expressions : [],
                isImported: !isLast, console: console)
            let product = try build.cached()
            report(product.outcome, of: module, errorsCount: !expressions.isEmpty)
            if product.outcome.sources.count < module.sources.count || !module.foreignSources.isEmpty {
                result.isWhole = false
            }
            guard product.outcome.hasLibrary else { continue }
            built.append(product)
            result.libraries.append(product.library.path)
            result.previews += product.outcome.previews
            result.hasApplicationDelegate = isLast && product.outcome.hasApplicationDelegate
            result.hasExpressions = product.outcome.hasExpressions
        }
        return result
    }

    /// Whoever asks for an expression has asked for their code to compile. Otherwise the storyboards may be enough.
    private func report(_ outcome: ModuleOutcome, of module: SourceModule, errorsCount: Bool) {
        for path in module.foreignSources where !exclusions.contains(path) {
            console.warn("\(path):1: Objective-C and C cannot be built here, so this file is left out")
        }
        for warning in outcome.warnings { console.warn(warning.description) }
        for error in outcome.errors { console.note(error) }
        if !outcome.leftOut.isEmpty {
            let summary =
                outcome.sources.isEmpty
                ? "none of its Swift files could be built"
                : "left out \(outcome.leftOut.count) of \(module.sources.count.counting("Swift file"))"
            console.warn(
                (["\(module.name): \(summary). --stubs DIR can stand in for what is missing."]
                    + outcome.leftOut.map { "  \($0)" }).joined(separator: "\n"))
        }
        if errorsCount, !outcome.errors.isEmpty { console.report(Problem("the Swift sources did not compile")) }
    }
}
