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
    func screens(sceneIDs: [String], expressions: [String]) throws -> [Screen] {
        let expressions = expressions.uniqued { $0 }
        let built = buildSources(expressions: expressions)
        var screens = built.hasExpressions ? compiledScreens(expressions) : []
        if expressions.isEmpty, sceneIDs.isEmpty, built.hasApplicationDelegate, let app = inputs.targets.last {
            screens.append(Screen(name: app.name, origin: "the app's launch", source: .app))
        }
        if !sceneIDs.isEmpty {
            let documents = readDocuments { $0 }
            screens += sceneIDs.flatMap { scenes(matching: $0, in: documents) }
        } else if expressions.isEmpty {
            screens += readDocuments { document in document.scenes.map { screen(for: $0, in: document) } }.joined()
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

    /// Of each document, only what `keep` returns stays in memory.
    private func readDocuments<Kept>(_ keep: (InterfaceDocument) -> Kept) -> [Kept] {
        inputs.documents.filter { !exclusions.contains($0) }.compactMap { path in
            do {
                return keep(try InterfaceDocument(contentsOf: URL(typedPath: path)))
            } catch {
                console.report(error)
                return nil
            }
        }
    }

    private func scenes(matching id: String, in documents: [InterfaceDocument]) -> [Screen] {
        let found = documents.compactMap { document in
            (document.scene(matching: id) ?? document.scenes.first { $0.name == id }).map {
                screen(for: $0, in: document)
            }
        }
        // A file that could not be read has been reported, and may well hold the scene.
        if found.isEmpty, !documents.isEmpty || inputs.documents.isEmpty {
            let known = documents.flatMap(\.scenes).map { $0.storyboardIdentifier ?? $0.id }
            let some = known.prefix(12).joined(separator: ", ") + (known.count > 12 ? ", …" : "")
            let advice = known.isEmpty ? "No storyboard or xib has any." : "There are: \(some)"
            console.report(Problem(unknown: "scene", id, among: known, otherwise: advice))
        }
        return found
    }

    private func screen(for scene: Scene, in document: InterfaceDocument) -> Screen {
        let path = document.url.relativePath
        let isOnlyScene = document.scenes.map(\.id) == [scene.id] || scene.name == document.name
        return Screen(
            name: isOnlyScene ? document.name : "\(document.name)/\(scene.name)", origin: "\(path):\(scene.line)",
            source: .scene(path: path, id: scene.id, storyboards: inputs.storyboards),
            canvasDevice: SceneLoader(document: document, scene: scene).canvasConfiguration.device)
    }
}
