/// The registered classes and nibs of a list, and its reusable views, by reuse identifier.
@MainActor
struct ReusePool<View: UIView> {
    private var makers: [String: () -> UIView] = [:]
    private var spares: [String: [View]] = [:]

    mutating func register(_ maker: (() -> UIView)?, for identifier: String) {
        makers[identifier] = maker
        spares[identifier] = nil
    }

    mutating func keep(_ view: View, for identifier: String?) {
        guard let identifier, spares[identifier]?.contains(view) != true else { return }
        spares[identifier, default: []].append(view)
    }

    func knows(_ identifier: String) -> Bool { makers[identifier] != nil }

    mutating func takeSpare(_ identifier: String) -> View? { spares[identifier]?.popLast() }

    func make(_ identifier: String) -> View? {
        guard let made = makers[identifier]?() else { return nil }
        guard let view = made as? View else {
            RuntimeLog.raise(
                ListUpdates.inconsistency,
                reason: "invalid nib registered for identifier (\(identifier)) - nib must contain exactly one top "
                    + "level object which must be a \(View.self) instance")
        }
        return view
    }

    /// A class that the app registers, which must be a kind of `View`.
    static func checked(_ viewClass: AnyClass?) -> View.Type? {
        guard let viewClass else { return nil }
        guard let type = viewClass as? View.Type else {
            RuntimeLog.raise(ListUpdates.inconsistency, reason: "must pass a class of kind \(View.self)")
        }
        return type
    }
}
