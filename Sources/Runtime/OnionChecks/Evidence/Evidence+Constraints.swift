import UIKit

extension Evidence {
    private static let attributeNames: [NSLayoutConstraint.Attribute: String] = [
        .left: "left edge", .right: "right edge", .leading: "leading edge", .trailing: "trailing edge",
        .centerX: "centre", .centerY: "centre", .centerXWithinMargins: "centre", .centerYWithinMargins: "centre",
        .firstBaseline: "first baseline", .lastBaseline: "last baseline", .leftMargin: "left margin",
        .rightMargin: "right margin", .topMargin: "top margin", .bottomMargin: "bottom margin",
        .leadingMargin: "leading margin", .trailingMargin: "trailing margin",
    ]

    /// Describes one constraint of a conflict. Nil for those that define UIKit's own layout guides, which are not worth
    /// listing.
    func words(for member: LayoutConflict.Member) -> String? {
        if let constraint = member.constraint { return words(for: constraint) }
        guard let view = member.item as? UIView, member.attribute != .notAnAttribute else { return nil }
        let side = words(for: member.attribute, of: view)
        guard view.translatesAutoresizingMaskIntoConstraints else { return "\(side) must fit its content" }
        let sizes: [NSLayoutConstraint.Attribute: CGFloat] = [.width: view.bounds.width, .height: view.bounds.height]
        return sizes[member.attribute].map { "\(side) is \($0.figure), by its frame" } ?? "\(side) is set by its frame"
    }

    private func words(for constraint: NSLayoutConstraint) -> String? {
        guard let first = constraint.firstItem else { return nil }
        if constraint.isMadeBySystem {
            let home = first as? UIView ?? (first as? UILayoutGuide)?.owningView
            let stack = [home?.superview, home].lazy.compactMap { $0 as? UIStackView }.first
            if constraint.identifier == "UISV-hiding" { return "\(name(of: first)) is hidden, and so has no size" }
            return stack.map { "\(name(of: $0)) arranges its views" }
        }
        let verb = [.lessThanOrEqual: "is at most", .greaterThanOrEqual: "is at least"][constraint.relation] ?? "is"
        let start = "\(words(for: constraint.firstAttribute, of: first)) \(verb)"
        guard let second = constraint.secondItem else { return "\(start) \(constraint.constant.figure)" }
        let factor = constraint.multiplier == 1 ? "" : String(format: "%.3g times ", Double(constraint.multiplier))
        let offset =
            constraint.constant == 0 ? "" : " \(constraint.constant < 0 ? "-" : "+") \(abs(constraint.constant).figure)"
        return "\(start) \(factor)\(words(for: constraint.secondAttribute, of: second))\(offset)"
    }

    private func words(for attribute: NSLayoutConstraint.Attribute, of item: AnyObject) -> String {
        "the \(Self.attributeNames[attribute] ?? "\(attribute)") of \(name(of: item))"
    }
}
