import OnionDocuments
@_spi(OnionRuntime) import OnionFoundation

extension SceneSource {
    /// Whether the scene is an app's own, with its view controller's class at hand.
    var runsAppCode: Bool {
        options.isLive && (!scene.element.isController || !lacksClass(of: scene.element))
    }

    /// The class that an element names, if it is there and is a kind of `base`. Says so if not.
    func customClass<Object: AnyObject>(of element: Element, _ base: Object.Type) -> Object.Type? {
        guard options.isLive, let name = element["customClass"] else { return nil }
        guard let found = findClass(of: element) else {
            warn(at: element, "Unknown class \(name) in Interface Builder file; its outlets and actions are left out")
            return nil
        }
        if !(found is Object.Type) { warn(at: element, "the class \(name) is not a kind of \(base)") }
        return found as? Object.Type
    }

    /// The app's stand-in for a class that the runtime lacks, which is then the type of its outlets.
    func standIn(for kind: ViewKind) -> UIView.Type? {
        options.isLive && kind.shortcoming != nil ? ClassRegistry.type(named: kind.className) as? UIView.Type : nil
    }

    /// Whether an element names a class that is not there, so that a plainer object stands in.
    func lacksClass(of element: Element) -> Bool {
        element["customClass"] != nil && findClass(of: element) == nil
    }

    /// Makes an object with `init(coder:)`, and has it filled as that reaches UIKit.
    func decode<Object: AnyObject>(
        _ element: Element, with make: (NSCoder) -> Object?, fill: @escaping @MainActor (Object) -> Void
    ) -> Object {
        let coder = DocumentCoder { ($0 as? Object).map(fill) }
        guard let object = make(coder) else {
            raise("NSGenericException", at: element, "init(coder:) of \(element.summary) returned nil")
        }
        coder.read(into: object)
        return object
    }

    func raise(_ name: String, at element: Element, _ reason: String) -> Never {
        RuntimeLog.raise(name, reason: "\(reason) (\(document.url.relativePath):\(element.line))")
    }

    /// Libraries that were not rewritten, such as UIKit and Onion, are not in the registry, but Swift knows their names.
    func findClass(of element: Element) -> AnyClass? {
        guard options.isLive, let name = element["customClass"] else { return nil }
        if let registered = ClassRegistry.type(named: name, in: element["customModule"]) { return registered }
        let parts = [element["customModule"] ?? "UIKit", name]
        guard parts.allSatisfy({ $0.wholeMatch(of: /[A-Za-z_][A-Za-z_0-9]*/) != nil }) else { return nil }
        return _typeByName(parts.joined(separator: ".")) as? AnyClass
    }
}
