import UIKit

// A constant may be an `Int`. These overloads are disfavoured, so a literal is still a `CGFloat`, and `* (1 / 3)` is no
// integer division.

extension LayoutExpression {
    /// Adds a constant.
    @_disfavoredOverload
    public static func + (expression: LayoutExpression, constant: Int) -> LayoutExpression {
        expression + CGFloat(constant)
    }

    /// Subtracts a constant.
    @_disfavoredOverload
    public static func - (expression: LayoutExpression, constant: Int) -> LayoutExpression {
        expression - CGFloat(constant)
    }

    /// Multiplies the attribute, and any constant already added to it.
    @_disfavoredOverload
    public static func * (expression: LayoutExpression, factor: Int) -> LayoutExpression {
        expression * CGFloat(factor)
    }

    /// Divides the attribute, and any constant already added to it.
    @_disfavoredOverload
    public static func / (expression: LayoutExpression, divisor: Int) -> LayoutExpression {
        expression / CGFloat(divisor)
    }
}

extension LayoutExpression where Kind == LayoutKind.Length {
    /// Constrains a width or height to be equal to a constant.
    @_disfavoredOverload @discardableResult
    public static func == (length: LayoutExpression, constant: Int) -> NSLayoutConstraint {
        length == CGFloat(constant)
    }

    /// Constrains a width or height to be at most a constant.
    @_disfavoredOverload @discardableResult
    public static func <= (length: LayoutExpression, constant: Int) -> NSLayoutConstraint {
        length <= CGFloat(constant)
    }

    /// Constrains a width or height to be at least a constant.
    @_disfavoredOverload @discardableResult
    public static func >= (length: LayoutExpression, constant: Int) -> NSLayoutConstraint {
        length >= CGFloat(constant)
    }
}

extension LayoutCompound where Kind == LayoutKind.Size {
    /// Constrains the width and the height to be equal to one constant.
    @_disfavoredOverload @discardableResult
    public static func == (size: LayoutCompound, side: Int) -> [NSLayoutConstraint] { size == CGFloat(side) }
}

extension LayoutCompound where Kind: EdgesKind {
    /// The edges, each moved inward by the same amount.
    @_disfavoredOverload
    public func inset(by amount: Int) -> LayoutCompound { inset(by: CGFloat(amount)) }
}
