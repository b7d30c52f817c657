extension NSLayoutConstraint {
    /// The constraint as an equation, such as `UILabel 'title'.top == UIView.top + 8 @750`.
    package var summary: String {
        var text = "\(first?.name ?? "nil").\(firstAttribute) \(relation.symbol) "
        if secondAttribute == .notAnAttribute {
            text += constant.brief
        } else {
            if multiplier != 1 { text += "\(multiplier.brief) * " }
            text += "\(second?.name ?? "nil").\(secondAttribute)"
            if constant != 0 { text += " \(constant < 0 ? "-" : "+") \(abs(constant).brief)" }
        }
        if priority != .required { text += " @\(CGFloat(priority.rawValue).brief)" }
        return (identifier ?? documentID).map { "'\($0)' \(text)" } ?? text
    }
}

extension NSLayoutConstraint.Relation {
    var symbol: String { self == .equal ? "==" : self == .lessThanOrEqual ? "<=" : ">=" }
}

extension CGFloat {
    /// The number as a message shows it.
    package var brief: String { String(format: "%g", Double(self)) }
}
