import Foundation

// As on iOS, a key of the defaults is a key for key-value coding too.
extension UserDefaults {
    public func value(forKey key: String) -> Any? { object(forKey: key) }

    public func setValue(_ value: Any?, forKey key: String) { set(value, forKey: key) }
}
