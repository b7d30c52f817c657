import Foundation

// These extend a protocol, so that classes with members of the same names, such as NSDictionary, keep their own.
extension _KeyValueCodingAndObserving {
    public func value(forKey key: String) -> Any? {
        raisingFailures { try KeyValueCoding.value(forKey: key, of: self).map(Bridging.boxed) }
    }

    public func value(forKeyPath keyPath: String) -> Any? {
        raisingFailures { try KeyValueCoding.value(forKeyPath: keyPath, of: self).map(Bridging.boxed) }
    }

    public func setValue(_ value: Any?, forKey key: String) {
        raisingFailures { try KeyValueCoding.set(value, forKey: key, of: self) }
    }

    public func setValue(_ value: Any?, forKeyPath keyPath: String) {
        raisingFailures { try KeyValueCoding.set(value, forKeyPath: keyPath, of: self) }
    }

    public func setValuesForKeys(_ keyedValues: [String: Any]) {
        for (key, value) in keyedValues.sorted(by: { $0.key < $1.key }) {
            setValue(value is NSNull ? nil : value, forKey: key)
        }
    }

    public func dictionaryWithValues(forKeys keys: [String]) -> [String: Any] {
        Dictionary(keys.map { ($0, value(forKey: $0) ?? NSNull()) }) { first, _ in first }
    }

    /// Apps reach UIKit's private properties by name. Ours has none, so a key of the runtime's classes only warns.
    private func raisingFailures<Result>(_ body: () throws -> Result?) -> Result? {
        do {
            return try body()
        } catch KeyValueCoding.Failure.undefinedKey(let key, let className) {
            guard ClassRegistry.type(named: className) == nil else {
                let failure = KeyValueCoding.Failure.undefinedKey(key, className: className)
                RuntimeLog.raise("NSUnknownKeyException", reason: failure.description)
            }
            RuntimeLog.unsupported("Key-value coding of \(className).\(key)")
            return nil
        } catch {
            RuntimeLog.raise("NSInvalidArgumentException", reason: "\(error)")
        }
    }
}
