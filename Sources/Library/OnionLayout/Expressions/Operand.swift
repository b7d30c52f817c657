import UIKit

/// One side of a relation, `multiplier × attribute + constant`, without the kind that the compiler checks.
@MainActor
struct Operand {
    /// Nil for a bare constant.
    var proxy: LayoutProxy?
    var attribute: NSLayoutConstraint.Attribute = .notAnAttribute
    var multiplier: CGFloat = 1
    var constant: CGFloat = 0

    func adding(_ amount: CGFloat) -> Operand {
        Operand(proxy: proxy, attribute: attribute, multiplier: multiplier, constant: constant + amount)
    }

    func multiplied(by factor: CGFloat) -> Operand {
        Operand(proxy: proxy, attribute: attribute, multiplier: multiplier * factor, constant: constant * factor)
    }

    /// Makes and records `self relation other`. UIKit wants a bare attribute on the left, so the rest moves across.
    func relate(_ relation: NSLayoutConstraint.Relation, to other: Operand) -> NSLayoutConstraint {
        guard let proxy, multiplier != 0 else {
            preconditionFailure("The left side of a relation is multiplied by 0. Put the item to place on the left.")
        }
        let constraint = NSLayoutConstraint(
            item: proxy.item, attribute: attribute, relatedBy: multiplier > 0 ? relation : relation.reversed,
            toItem: other.proxy?.item, attribute: other.attribute,
            multiplier: other.proxy == nil ? 1 : other.multiplier / multiplier,
            constant: (other.constant - constant) / multiplier)
        proxy.place(relativeTo: other.proxy)
        return proxy.recorder.record(constraint)
    }
}

extension NSLayoutConstraint.Relation {
    /// The relation with its sides exchanged.
    var reversed: NSLayoutConstraint.Relation {
        self == .equal ? .equal : self == .lessThanOrEqual ? .greaterThanOrEqual : .lessThanOrEqual
    }
}
