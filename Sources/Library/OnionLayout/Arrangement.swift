import UIKit

/// Constrains each expression to equal the first: `align(icon.centerY, title.centerY, badge.centerY)`.
///
/// The first is the reference, and only the others' views are placed. Widths and heights can be aligned too.
@preconcurrency @MainActor
@discardableResult
public func align<Kind>(_ expressions: LayoutExpression<Kind>...) -> [NSLayoutConstraint] {
    align(expressions)
}

/// Constrains each expression of an array to equal the first: `align(rows.map(\.leading))`.
@preconcurrency @MainActor
@discardableResult
public func align<Kind>(_ expressions: [LayoutExpression<Kind>]) -> [NSLayoutConstraint] {
    expressions.dropFirst().map { $0 == expressions[0] }
}

/// Places each item after the one before it, in the direction of reading.
@preconcurrency @MainActor
@discardableResult
public func distribute(by spacing: CGFloat = 0, horizontally items: LayoutProxy...) -> [NSLayoutConstraint] {
    distribute(by: spacing, horizontally: items)
}

/// Places each item of an array after the one before it, in the direction of reading.
@preconcurrency @MainActor
@discardableResult
public func distribute(by spacing: CGFloat = 0, horizontally items: [LayoutProxy]) -> [NSLayoutConstraint] {
    zip(items, items.dropFirst()).map { previous, next in next.leading == previous.trailing + spacing }
}

/// Places each item below the one before it.
@preconcurrency @MainActor
@discardableResult
public func distribute(by spacing: CGFloat = 0, vertically items: LayoutProxy...) -> [NSLayoutConstraint] {
    distribute(by: spacing, vertically: items)
}

/// Places each item of an array below the one before it.
@preconcurrency @MainActor
@discardableResult
public func distribute(by spacing: CGFloat = 0, vertically items: [LayoutProxy]) -> [NSLayoutConstraint] {
    zip(items, items.dropFirst()).map { previous, next in next.top == previous.bottom + spacing }
}
