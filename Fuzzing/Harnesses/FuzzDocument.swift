import Foundation
import OnionDocuments

/// Reads a storyboard or xib, and then asks of it all that the runtime would.
func fuzz(_ input: Data) {
    let file = URL(fileURLWithPath: input.save(as: "Main.storyboard"))
    guard let document = try? InterfaceDocument(contentsOf: file) else { return }
    let library = DocumentLibrary()
    for scene in document.scenes {
        try? library.check(scene, in: document)
        _ = scene.storedSize
    }
    precondition(Set(document.scenes.map(\.name)).count == document.scenes.count, "two scenes share a name")
    let traits = ["widthClass": "compact", "heightClass": "regular"]
    document.root.walk { element in
        _ = (element.varied(for: traits), element.excludedIDs(for: traits), element.frame, element.string("text"))
        for constraint in element.list("constraints") {
            let stored = StoredConstraint(constraint, heldBy: element.id ?? "")
            precondition(stored?.multiplier.isFinite == true, "a constraint that cannot be made was let through")
        }
    }
}
