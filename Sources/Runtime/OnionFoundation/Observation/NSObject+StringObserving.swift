import Foundation

/// The keys of the dictionary that `observeValue` gets.
public struct NSKeyValueChangeKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public static let kindKey: NSKeyValueChangeKey = Self(rawValue: "kind")
    public static let newKey: NSKeyValueChangeKey = Self(rawValue: "new")
    public static let oldKey: NSKeyValueChangeKey = Self(rawValue: "old")
    public static let notificationIsPriorKey: NSKeyValueChangeKey = Self(rawValue: "notificationIsPrior")
}

// The older form of observing, by a property's name. An override of `observeValue` is reached by message.
extension NSObject {
    public func addObserver(
        _ observer: NSObject, forKeyPath keyPath: String, options: NSKeyValueObservingOptions = [],
        context: UnsafeMutableRawPointer?
    ) {
        // Of a longer path only the last step is watched, on the object that the path leads to now.
        guard let (owner, key) = try? KeyValueCoding.lastStep(of: keyPath, from: self),
            let member = MemberTable.member(key, of: type(of: owner))
        else { return RuntimeLog.unsupported("Observing \(type(of: self)).\(keyPath)") }
        if owner !== self { RuntimeLog.unsupported("Observing any step but the last of \(keyPath)") }
        func read(_ object: AnyObject, if option: NSKeyValueObservingOptions) -> Any? {
            options.contains(option) ? member.get(object).map(Bridging.boxed) ?? NSNull() : nil
        }
        weak let subject = self
        weak let receiver = observer
        func tell(_ values: [NSKeyValueChangeKey: Any?]) {
            guard let receiver, let subject else { return }
            let change = values.compactMapValues { $0 }.merging([.kindKey: NSKeyValueChange.setting.rawValue]) { $1 }
            Messaging.send(
                "observeValueForKeyPath:of:change:context:", to: receiver,
                arguments: [keyPath, subject, change, context])
        }
        var oldValues: [Any?] = []
        let observation = NSKeyValueObservation(of: owner, property: .named(member.key)) { object, moment in
            if moment == .willChange {
                oldValues.append(read(object, if: .old))
                if options.contains(.prior) {
                    tell([.oldKey: read(object, if: .old), .notificationIsPriorKey: true])
                }
            } else if let old = oldValues.popLast() {
                tell([.oldKey: old, .newKey: read(object, if: .new)])
            }
        }
        namedObservations.append(
            NamedObservation(
                observer: ObjectIdentifier(observer), key: keyPath, context: context, observation: observation))
        if options.contains(.initial) { tell([.newKey: read(owner, if: .new)]) }
    }

    public func removeObserver(
        _ observer: NSObject, forKeyPath keyPath: String, context: UnsafeMutableRawPointer? = nil
    ) {
        let index = namedObservations.lastIndex {
            $0.observer == ObjectIdentifier(observer) && $0.key == keyPath && (context ?? $0.context) == $0.context
        }
        if let index { namedObservations.remove(at: index).observation.invalidate() }
    }

    public func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {
        RuntimeLog.raise(
            "NSInternalInconsistencyException",
            reason: "\(type(of: self)): a change of \(keyPath ?? "") was received but not handled")
    }

    private struct NamedObservation {
        nonisolated(unsafe) static let association: UnsafeMutableRawPointer = .allocate(byteCount: 1, alignment: 1)

        let observer: ObjectIdentifier
        let key: String
        let context: UnsafeMutableRawPointer?
        let observation: NSKeyValueObservation
    }

    private var namedObservations: [NamedObservation] {
        get { AssociatedObjects.value(of: self, for: NamedObservation.association) as? [NamedObservation] ?? [] }
        set { AssociatedObjects.set(.retained(newValue), of: self, for: NamedObservation.association) }
    }
}
