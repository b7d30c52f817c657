import Foundation
import OnionFoundation

/// An object that says when it is about to change. By default that is before any of its `@Published` properties does.
public protocol ObservableObject: AnyObject {
    associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
    where ObjectWillChangePublisher.Failure == Never

    var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
    public var objectWillChange: ObservableObjectPublisher {
        ownPublisherLock.withLock {
            if let known = objc_getAssociatedObject(self, &ownPublisherKey) as? ObservableObjectPublisher {
                return known
            }
            let publisher = ObservableObjectPublisher()
            objc_setAssociatedObject(self, &ownPublisherKey, publisher, .OBJC_ASSOCIATION_RETAIN)
            for mirror in sequence(first: Mirror(reflecting: self), next: \.superclassMirror) {
                for case let property as any PublishedProperty in mirror.children.lazy.map(\.value) {
                    property.ownerWillChange = publisher
                }
            }
            return publisher
        }
    }
}

private let ownPublisherLock: NSRecursiveLock = NSRecursiveLock()
nonisolated(unsafe) private var ownPublisherKey: UInt8 = 0

/// Tells all of its subscribers, whatever they have asked for.
public final class ObservableObjectPublisher: Publisher {
    public typealias Output = Void
    public typealias Failure = Never

    private let lock: NSLock = NSLock()
    private var outlets: [Outlet<Void, Never>] = []

    public init() {}

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
        let outlet = Outlet("ObservableObjectPublisher", to: subscriber)
        outlet.describe = { [("downstream", $0.downstream as Any)] }
        outlet.onCancel = { [weak self] gone in self?.lock.withLock { self?.outlets.removeAll { $0 === gone } } }
        subscriber.receive(subscription: outlet)
        outlet.request(.unlimited)
        lock.withLock { if outlet.downstream != nil { outlets.append(outlet) } }
    }

    public func send() { for outlet in lock.withLock({ outlets }) { outlet.offer(()) } }
}
