import OnionDocuments
import OnionHost
import UIKit

/// Decides which screens a run is about, and names them.
@MainActor
struct ScreenFinder {
    let inputs: Inputs
    let exclusions: Exclusions
    /// Nil if no Swift is to be compiled.
    let build: SourceBuild?
    let console: Console

    /// The scenes and expressions asked for, or with neither the app's first screen, every scene and every preview.
    ///
    /// What cannot be had is reported and left out.
    func screens(sceneIDs: [String], expressions: [String], isCanvas: Bool) throws -> [Screen] {
        let expressions = expressions.uniqued { $0 }
        let built = buildSources(expressions: expressions)
        var screens = built.hasExpressions ? compiledScreens(expressions) : []
        if expressions.isEmpty, sceneIDs.isEmpty, built.hasApplicationDelegate, let app = inputs.targets.last {
            screens.append(Screen(name: app.name, origin: "the app's launch", source: .app))
        }
        let scenes = SceneScreens(inputs: inputs, exclusions: exclusions, console: console)
        if !sceneIDs.isEmpty {
            screens += scenes.matching(sceneIDs)
        } else if expressions.isEmpty {
            screens += scenes.all(onCanvas: isCanvas)
        }
        if expressions.isEmpty, sceneIDs.isEmpty {
            screens += built.previews.map { Screen(name: $0.name, origin: $0.id, source: .preview(id: $0.id)) }
        }
        if screens.isEmpty, console.status == .fine {
            let advice = inputs.sources.isEmpty ? "" : " For Swift sources, say what to show: --screen 'MyController()'"
            throw Problem("no storyboard or xib with a scene, and no #Preview, was found.\(advice)")
        }
        var (names, fileNames) = (UniqueNames(), UniqueNames())
        return screens.map { screen in
            var screen = screen
            screen.libraries = built.libraries
            screen.hasAllCode = built.isWhole && !built.libraries.isEmpty
            screen.name = names.claim(screen.name)
            screen.fileName = fileNames.claim(screen.name.asFileNamePart)
            return screen
        }
    }

    private func buildSources(expressions: [String]) -> BuiltSources {
        let modules = inputs.modules
        // Without a path that was given, the compiler would only complain of what that holds.
        guard let build, !modules.isEmpty || (!expressions.isEmpty && console.status == .fine) else {
            return BuiltSources()
        }
        do {
            return try build.run(modules, expressions: expressions)
        } catch {
            if expressions.isEmpty {
                console.warn("storyboards are shown without the app's code: \(error)")
            } else {
                console.report(error)
            }
            return BuiltSources()
        }
    }

    private func compiledScreens(_ expressions: [String]) -> [Screen] {
        expressions.enumerated().map { index, expression in
            Screen(
                name: expression.replacingOccurrences(of: "()", with: ""), origin: "--screen '\(expression)'",
                source: .compiled(index: index))
        }
    }
}
