import OnionDocuments

/// The element of a storyboard or xib that an object was made from.
@MainActor
package struct StoredOrigin {
    package let element: Element
    let source: SceneSource

    package var document: InterfaceDocument { source.document }
    package var scene: Scene { source.scene }
    package var options: SceneLoader.Options { source.options }
    package var library: DocumentLibrary { source.library }

    /// The class that an element of the document names, if the app's code is loaded and has it.
    package func customClass(of element: Element) -> AnyClass? { source.findClass(of: element) }

    /// Whether instances of a class take an outlet, or would on a phone.
    package static func instances(of type: AnyClass, takeOutlet key: String) -> Bool {
        Connector.applesOutlets.contains(key) || KeyValueCoding.canSet(key, inInstancesOf: type)
    }
}

extension SceneLoader {
    /// The scene's own element, for looking at it without making anything.
    package var origin: StoredOrigin { StoredOrigin(element: source.scene.element, source: source) }
}
