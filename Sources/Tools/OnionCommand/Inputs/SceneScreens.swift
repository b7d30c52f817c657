import OnionDocuments
import OnionHost
import UIKit

/// The screens that come from storyboards and xibs. What cannot be read is reported and left out.
@MainActor
struct SceneScreens {
    let inputs: Inputs
    let exclusions: Exclusions
    let console: Console

    /// Every scene of the app's own documents. Only on the canvas is a container shown apart from what it contains.
    func all(onCanvas isCanvas: Bool) -> [Screen] {
        read(inputs.ownDocuments) { document in
            (isCanvas ? document.scenes : SceneMap(document).screens).map { screen(for: $0, in: document) }
        }.flatMap(\.self)
    }

    /// The scenes that `--scene` names, which may also be a dependency's.
    func matching(_ ids: [String]) -> [Screen] {
        let documents = read(inputs.documents) { $0 }
        return ids.flatMap { scenes(matching: $0, in: documents) }
    }

    /// Of each document, only what `keep` returns stays in memory.
    private func read<Kept>(_ paths: [String], keep: (InterfaceDocument) -> Kept) -> [Kept] {
        paths.filter { !exclusions.contains($0) }.compactMap { path in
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
