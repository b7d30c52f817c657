// The values that replace unbuilt expressions of UIKit's types.

private let unbuiltCaption: String = "Not built"

/// Views and view controllers are made on the main thread only.
private func onMainThread(_ make: @MainActor () -> Any) -> Any? {
    guard MainQueue.isCurrent else { return nil }
    nonisolated(unsafe) var made: Any?
    MainActor.assumeIsolated { made = make() }
    return made
}

extension UIView: HasEmptyValue {
    package nonisolated static var emptyValue: Any? {
        onMainThread { self == UIView.self ? PlaceholderView(frame: .zero, caption: unbuiltCaption) : makeBlank() }
    }
}

extension UIViewController: HasEmptyValue {
    package nonisolated static var emptyValue: Any? {
        onMainThread {
            let controller = makeInstance(nibName: nil, bundle: nil)
            if self == UIViewController.self { Placeholders.fill(controller, caption: unbuiltCaption) }
            return controller
        }
    }
}

extension UIBarButtonItem: HasEmptyValue {
    package nonisolated static var emptyValue: Any? { onMainThread { UIBarButtonItem() } }
}

@available(iOS 15.0, *)
extension UIButton.Configuration: HasEmptyValue {
    package nonisolated static var emptyValue: Any? { onMainThread { plain() } }
}

extension UIMenuElement: HasEmptyValue {
    package nonisolated static var emptyValue: Any? { onMainThread { UIMenu(children: []) } }
}

extension UIBezierPath: HasEmptyValue {
    package static var emptyValue: Any? { UIBezierPath() }
}

extension UIColor: HasEmptyValue {
    package static var emptyValue: Any? { UIColor.clear }
}

extension CGColor: HasEmptyValue {
    package static var emptyValue: Any? { UIColor.clear.cgColor }
}

extension UIImage: HasEmptyValue {
    package static var emptyValue: Any? { UIImage() }
}

extension UIFont: HasEmptyValue {
    package static var emptyValue: Any? { UIFont.systemFont(ofSize: UIFont.labelFontSize) }
}

extension UIEdgeInsets: HasEmptyValue {
    package static var emptyValue: Any? { zero }
}

extension NSDirectionalEdgeInsets: HasEmptyValue {
    package static var emptyValue: Any? { zero }
}

extension CGAffineTransform: HasEmptyValue {
    package static var emptyValue: Any? { identity }
}
