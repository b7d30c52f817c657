/// A drag that is under way.
@preconcurrency @MainActor
public protocol UIDragDropSession: NSObjectProtocol {
    var items: [UIDragItem] { get }
    var allowsMoveOperation: Bool { get }
    var isRestrictedToDraggingApplication: Bool { get }

    func location(in view: UIView) -> CGPoint
}

extension UIDragDropSession {
    public func hasItemsConforming(toTypeIdentifiers typeIdentifiers: [String]) -> Bool {
        items.contains { typeIdentifiers.contains(where: $0.itemProvider.hasItemConformingToTypeIdentifier) }
    }

    public func canLoadObjects(ofClass aClass: any NSItemProviderReading.Type) -> Bool {
        items.contains { $0.itemProvider.canLoadObject(ofClass: aClass) }
    }
}

/// A drag, as its source sees it.
@preconcurrency @MainActor
public protocol UIDragSession: UIDragDropSession {
    var localContext: Any? { get set }
}

/// A drag, as a view that it passes over sees it.
@preconcurrency @MainActor
public protocol UIDropSession: UIDragDropSession {
    var localDragSession: (any UIDragSession)? { get }
}

extension UIDropSession {
    @discardableResult
    public func loadObjects(
        ofClass aClass: any NSItemProviderReading.Type, completion: @escaping ([any NSItemProviderReading]) -> Void
    ) -> Progress {
        let objects = items.compactMap { try? $0.itemProvider.objectAtOnce(ofClass: aClass) }
        UpdateCycle.afterCommit { completion(objects) }
        return .finished
    }

    @discardableResult
    public func loadObjects<Object: NSItemProviderReading>(
        ofClass type: Object.Type, completion: @escaping ([Object]) -> Void
    ) -> Progress {
        loadObjects(ofClass: type as any NSItemProviderReading.Type) { completion($0.compactMap { $0 as? Object }) }
    }
}
