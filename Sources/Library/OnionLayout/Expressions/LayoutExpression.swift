import UIKit

/// One attribute of a view or guide, perhaps multiplied and offset: `label.width * 0.5 + 8`.
///
/// Relating two with `==`, `<=` or `>=` makes a constraint, which is also the result, for code that changes it later.
@preconcurrency @MainActor
public struct LayoutExpression<Kind> {
    let operand: Operand

    init(_ operand: Operand) {
        self.operand = operand
    }

    init(_ proxy: LayoutProxy, _ attribute: NSLayoutConstraint.Attribute) {
        operand = Operand(proxy: proxy, attribute: attribute)
    }
}

// Every overload here slows the type checking of all arithmetic in a file that imports the module, so there are few:
// numbers are `CGFloat` or `Int`, and one generic type serves for attributes and expressions of every axis.
extension LayoutExpression {
    /// Adds a constant. For `leading` and `trailing` it runs in the direction of reading, as it does with anchors.
    public static func + (expression: LayoutExpression, constant: CGFloat) -> LayoutExpression {
        LayoutExpression(expression.operand.adding(constant))
    }

    /// Subtracts a constant.
    public static func - (expression: LayoutExpression, constant: CGFloat) -> LayoutExpression {
        LayoutExpression(expression.operand.adding(-constant))
    }

    /// Multiplies the attribute, and any constant already added to it.
    public static func * (expression: LayoutExpression, factor: CGFloat) -> LayoutExpression {
        LayoutExpression(expression.operand.multiplied(by: factor))
    }

    /// Multiplies the attribute, and any constant already added to it.
    public static func * (factor: CGFloat, expression: LayoutExpression) -> LayoutExpression {
        LayoutExpression(expression.operand.multiplied(by: factor))
    }

    /// Divides the attribute, and any constant already added to it.
    public static func / (expression: LayoutExpression, divisor: CGFloat) -> LayoutExpression {
        LayoutExpression(expression.operand.multiplied(by: 1 / divisor))
    }

    /// Constrains the left side to be equal to the right.
    @discardableResult
    public static func == (left: LayoutExpression, right: LayoutExpression) -> NSLayoutConstraint {
        left.operand.relate(.equal, to: right.operand)
    }

    /// Constrains the left side to be at most the right.
    @discardableResult
    public static func <= (left: LayoutExpression, right: LayoutExpression) -> NSLayoutConstraint {
        left.operand.relate(.lessThanOrEqual, to: right.operand)
    }

    /// Constrains the left side to be at least the right.
    @discardableResult
    public static func >= (left: LayoutExpression, right: LayoutExpression) -> NSLayoutConstraint {
        left.operand.relate(.greaterThanOrEqual, to: right.operand)
    }
}

extension LayoutExpression where Kind == LayoutKind.Length {
    /// Constrains a width or height to be equal to a constant.
    @discardableResult
    public static func == (length: LayoutExpression, constant: CGFloat) -> NSLayoutConstraint {
        length.operand.relate(.equal, to: Operand(constant: constant))
    }

    /// Constrains a width or height to be at most a constant.
    @discardableResult
    public static func <= (length: LayoutExpression, constant: CGFloat) -> NSLayoutConstraint {
        length.operand.relate(.lessThanOrEqual, to: Operand(constant: constant))
    }

    /// Constrains a width or height to be at least a constant.
    @discardableResult
    public static func >= (length: LayoutExpression, constant: CGFloat) -> NSLayoutConstraint {
        length.operand.relate(.greaterThanOrEqual, to: Operand(constant: constant))
    }
}
