import Foundation

/// Gives every `NSObject` key-value observation, typed by its own class.
public protocol _KeyValueCodingAndObserving: AnyObject {}

extension NSObject: _KeyValueCodingAndObserving {}

extension _KeyValueCodingAndObserving {
    /// Calls `changeHandler` whenever the property is set, for as long as the result is kept.
    @preconcurrency
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
        changeHandler: @escaping @Sendable (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
        let property = NSKeyValueObservation.Property(keyPath, of: self)
        if case .unlisted = property { RuntimeLog.unsupported("Observing \(keyPath)") }

        func read(_ object: Self, if option: NSKeyValueObservingOptions) -> Value? {
            options.contains(option) ? .some(object[keyPath: keyPath]) : nil
        }
        // A stack, since a handler may set the property again.
        var oldValues: [Value?] = []
        let observation = NSKeyValueObservation(of: self, property: property) { object, moment in
            let object = unsafeDowncast(object, to: Self.self)
            switch moment {
            case .willChange:
                let old = read(object, if: .old)
                oldValues.append(old)
                if options.contains(.prior) {
                    changeHandler(object, NSKeyValueObservedChange(newValue: nil, oldValue: old, isPrior: true))
                }
            case .didChange:
                guard let old = oldValues.popLast() else { return }
                let new = read(object, if: .new)
                changeHandler(object, NSKeyValueObservedChange(newValue: new, oldValue: old, isPrior: false))
            }
        }
        if options.contains(.initial) {
            changeHandler(self, NSKeyValueObservedChange(newValue: read(self, if: .new), oldValue: nil, isPrior: false))
        }
        return observation
    }

    public func willChangeValue<Value>(for keyPath: KeyPath<Self, Value>) {
        NSKeyValueObservation.announce(.willChange, of: .init(keyPath, of: self), in: self)
    }

    public func didChangeValue<Value>(for keyPath: KeyPath<Self, Value>) {
        NSKeyValueObservation.announce(.didChange, of: .init(keyPath, of: self), in: self)
    }

    public func willChangeValue(forKey key: String) {
        NSKeyValueObservation.announce(.willChange, of: .init(key, of: self), in: self)
    }

    public func didChangeValue(forKey key: String) {
        NSKeyValueObservation.announce(.didChange, of: .init(key, of: self), in: self)
    }
}
