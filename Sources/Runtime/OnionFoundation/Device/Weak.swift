/// A weak reference, where Swift allows no `weak`, as in a wrapped property.
package struct Weak<Object: AnyObject> {
    package weak var value: Object?

    package init(_ value: Object? = nil) { self.value = value }
}
