import Foundation
import OnionDocuments
import OnionRewriteOrders

/// The screens that come from Swift alone: previews, and view controllers that can be made without arguments.
struct ControllerScreens {
    let inputs: Inputs
    let hasApp: Bool

    func screens(among found: [RewriteReport.Preview]) -> [Screen] {
        let hasControllers = found.contains(where: \.isController)
        let inScenes = hasControllers ? classesOfScenes : []
        let nibs = Set(inputs.documents.filter { $0.fileExtension == "xib" }.map(\.fileStem))
        let shown = found.filter { preview in
            guard preview.isController else { return true }
            let name = preview.name.split(separator: ".").last.map(String.init) ?? preview.name
            let hasNib = nibs.contains(name) || nibs.contains(name.replacing(/Controller$/, with: ""))
            return !inScenes.contains(name) && (hasNib || !preview.needsNib)
        }
        // Previews come first, so that they keep their names.
        return (shown.filter { !$0.isController } + shown.filter(\.isController)).map {
            Screen(name: $0.name, origin: $0.id, source: .preview(id: $0.key), mayNeedLaunch: hasApp && $0.isController)
        }
    }

    /// A view controller that a storyboard has is shown as that scene, and made in code it would lack its views.
    private var classesOfScenes: Set<String> {
        let documents = inputs.documents.lazy.compactMap { try? InterfaceDocument(contentsOf: URL(typedPath: $0)) }
        return Set(
            documents.flatMap { $0.scenes.filter(\.element.isController).compactMap { $0.element["customClass"] } })
    }
}
