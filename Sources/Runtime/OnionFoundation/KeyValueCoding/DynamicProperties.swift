/// An object whose properties are not all declared in code, as a managed object's are in its model.
package protocol DynamicProperties: AnyObject {
    func hasDynamicProperty(_ key: String) -> Bool
    func dynamicValue(forKey key: String) -> Any?
    func setDynamicValue(_ value: Any?, forKey key: String)
}
