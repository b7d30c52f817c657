extension NSLayoutConstraint {
    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal, greaterThanOrEqual
    }

    public enum Axis: Int, Sendable { case horizontal, vertical }

    public enum Attribute: Int, Sendable {
        case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
        case lastBaseline, firstBaseline
        case leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin, trailingMargin
        case centerXWithinMargins, centerYWithinMargins
    }
}

extension NSLayoutConstraint.Axis {
    package var other: NSLayoutConstraint.Axis { self == .horizontal ? .vertical : .horizontal }
    var dimension: NSLayoutConstraint.Attribute { self == .horizontal ? .width : .height }
    var start: NSLayoutConstraint.Attribute { self == .horizontal ? .leading : .top }
    var end: NSLayoutConstraint.Attribute { self == .horizontal ? .trailing : .bottom }
    var center: NSLayoutConstraint.Attribute { self == .horizontal ? .centerX : .centerY }
}

extension NSLayoutConstraint.Attribute {
    /// The attribute of the margins guide that a margin attribute stands for; any other is itself.
    package var withoutMargin: NSLayoutConstraint.Attribute {
        switch self {
        case .leftMargin: .left
        case .rightMargin: .right
        case .topMargin: .top
        case .bottomMargin: .bottom
        case .leadingMargin: .leading
        case .trailingMargin: .trailing
        case .centerXWithinMargins: .centerX
        case .centerYWithinMargins: .centerY
        default: self
        }
    }

    package var axis: NSLayoutConstraint.Axis {
        switch withoutMargin {
        case .left, .right, .leading, .trailing, .width, .centerX: .horizontal
        default: .vertical
        }
    }

    package var isSize: Bool { self == .width || self == .height }
    var isBaseline: Bool { self == .firstBaseline || self == .lastBaseline }
    var isDirectional: Bool { withoutMargin == .leading || withoutMargin == .trailing }
    var isAbsoluteSide: Bool { withoutMargin == .left || withoutMargin == .right }
}
