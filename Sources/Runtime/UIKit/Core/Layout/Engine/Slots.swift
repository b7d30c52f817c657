/// Objects under the solver's indices, which are small and dense.
struct Slots<Object: AnyObject> {
    private var objects: [Object?] = []

    subscript(index: Int) -> Object? {
        get { index < objects.count ? objects[index] : nil }
        set {
            if index >= objects.count { objects += repeatElement(nil, count: max(index + 1, 128)) }
            objects[index] = newValue
        }
    }
}
