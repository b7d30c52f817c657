/// The storage of a property that an extension adds to a class.
@MainActor
struct Attached<Value> {
    private let key: UnsafeRawPointer = UnsafeRawPointer(UnsafeMutablePointer<UInt8>.allocate(capacity: 1))

    private final class Box {
        let value: Value

        init(_ value: Value) { self.value = value }
    }

    subscript(object: NSObject) -> Value? {
        get { (objc_getAssociatedObject(object, key) as? Box)?.value }
        nonmutating set { objc_setAssociatedObject(object, key, newValue.map(Box.init), .OBJC_ASSOCIATION_RETAIN) }
    }

    subscript(object: NSObject, making make: () -> Value) -> Value {
        if let value = self[object] { return value }
        let value = make()
        self[object] = value
        return value
    }
}
