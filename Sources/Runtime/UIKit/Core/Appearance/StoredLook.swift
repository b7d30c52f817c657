/// The plain values that a view's class stores beyond `UIView`'s, as text. A proxy cannot be told of what is set on it,
/// so this is how a property that it does not pass on is noticed.
@MainActor
struct StoredLook {
    private static let deepest: Int = 6

    private var values: [String: String] = [:]

    init(of view: UIView) {
        let mirrors = sequence(first: Mirror(reflecting: view), next: \.superclassMirror)
        for mirror in mirrors.prefix(while: { $0.subjectType != UIView.self }) {
            for case (let name?, let value) in mirror.children where !name.hasPrefix("$") {
                values[name] = Self.text(of: value, depth: 0)
            }
        }
    }

    func namesOfValues(unlike other: StoredLook) -> [String] { values.filter { other.values[$0] != $1 }.keys.sorted() }

    /// Any other object is the view's own part, and differs from instance to instance.
    private static func text(of value: Any, depth: Int) -> String {
        let mirror = Mirror(reflecting: value)
        if mirror.displayStyle == .class {
            return (value as? UIColor).map { "\($0.cgColor.rgba)" } ?? (value as? UIFont).map { "\($0.specification)" }
                ?? (value as? UIImage).map { "\($0.size)" } ?? ""
        }
        if mirror.children.isEmpty { return mirror.displayStyle == .optional ? "" : "\(value)" }
        guard depth < deepest else { return "" }
        return mirror.children.map { text(of: $0.value, depth: depth + 1) }.sorted().joined()
    }
}
