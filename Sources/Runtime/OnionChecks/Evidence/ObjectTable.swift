/// A map with weak keys, which lists its objects in insertion order.
struct ObjectTable<Object: AnyObject, Value> {
    private struct Row {
        weak var object: Object?
        var value: Value
    }

    private var rows: [Row] = []
    private var indices: [ObjectIdentifier: Int] = [:]

    var isEmpty: Bool { rows.isEmpty }
    var entries: [(object: Object, value: Value)] { rows.compactMap { row in row.object.map { ($0, row.value) } } }

    subscript(object: Object) -> Value? {
        get { index(of: object).map { rows[$0].value } }
        set {
            if let index = index(of: object) {
                if let newValue { rows[index].value = newValue } else { rows[index].object = nil }
            } else if let newValue {
                indices[ObjectIdentifier(object)] = rows.count
                rows.append(Row(object: object, value: newValue))
            }
        }
    }

    subscript(object: Object, default fallback: Value) -> Value {
        get { self[object] ?? fallback }
        set { self[object] = newValue }
    }

    /// A new object may have the address of a dead one.
    private func index(of object: Object) -> Int? {
        indices[ObjectIdentifier(object)].flatMap { rows[$0].object === object ? $0 : nil }
    }
}
