import UIKit

/// Makes and activates constraints between any number of views and layout guides.
///
///     constrain(button, contentLayoutGuide) { button, content in
///         button.size == CGSize(width: 40, height: 40)
///         button.right == content.right - 10
///         button.bottom == content.bottom - 10 ~ .defaultHigh
///     }
///
/// The view on the left of a relation is the one being placed, and stops translating its autoresizing mask. Each
/// constraint's `identifier` is the file and line of this call, so UIKit's conflict log leads back here.
///
/// - Parameters:
///   - items: The views and guides. The block receives a proxy for each, in the same order.
///   - group: A group whose constraints the new ones replace.
///   - activate: Pass false to prepare a layout that the group's `isActive` turns on later.
///   - file: The file to record.
///   - line: The line to record.
///   - block: States the relations. It is ordinary code, and may branch, loop and keep the constraints that it makes.
/// - Returns: The group that holds the constraints. They stay active if it is released.
@preconcurrency @MainActor
@discardableResult
public func constrain<each Item: Constrainable>(
    _ items: repeat each Item, replace group: ConstraintGroup? = nil, activate: Bool = true,
    file: StaticString = #fileID, line: UInt = #line, block: (repeat ItemProxy<each Item>) -> Void
) -> ConstraintGroup {
    let recorder = ConstraintRecorder(file: file, line: line)
    block(repeat recorder.proxy(for: each items))
    return recorder.finish(replacing: group, activating: activate)
}

/// Makes and activates constraints between the views or guides of an array.
///
///     constrain(rows) { rows in
///         align(rows.map(\.leading))
///         distribute(by: 8, vertically: rows)
///     }
///
/// In all else it is the same as the form that takes the items one by one.
@preconcurrency @MainActor
@discardableResult
public func constrain<Item: Constrainable>(
    _ items: [Item], replace group: ConstraintGroup? = nil, activate: Bool = true,
    file: StaticString = #fileID, line: UInt = #line, block: ([ItemProxy<Item>]) -> Void
) -> ConstraintGroup {
    let recorder = ConstraintRecorder(file: file, line: line)
    block(items.map { recorder.proxy(for: $0) })
    return recorder.finish(replacing: group, activating: activate)
}

/// Changes the constants of a group's constraints in place, which is cheaper than replacing them.
///
///     constrain(bar, update: layout) { $0.height == (isOpen ? 200 : 44) }
///
/// A relation updates the group's constraint between the same attributes, with the same multiplier. If there is none,
/// it joins the group. The group's other constraints stay as they are.
@preconcurrency @MainActor
public func constrain<each Item: Constrainable>(
    _ items: repeat each Item, update group: ConstraintGroup, file: StaticString = #fileID, line: UInt = #line,
    block: (repeat ItemProxy<each Item>) -> Void
) {
    let recorder = ConstraintRecorder(file: file, line: line, updating: group)
    block(repeat recorder.proxy(for: each items))
    recorder.finish(updating: group)
}

/// Changes the constants of a group's constraints between the views or guides of an array.
@preconcurrency @MainActor
public func constrain<Item: Constrainable>(
    _ items: [Item], update group: ConstraintGroup, file: StaticString = #fileID, line: UInt = #line,
    block: ([ItemProxy<Item>]) -> Void
) {
    let recorder = ConstraintRecorder(file: file, line: line, updating: group)
    block(items.map { recorder.proxy(for: $0) })
    recorder.finish(updating: group)
}

/// What `constrain` accepts: a view or a layout guide. UIKit can constrain nothing else, so add no conformance.
public protocol Constrainable: AnyObject {}

extension UIView: Constrainable {}
extension UILayoutGuide: Constrainable {}
