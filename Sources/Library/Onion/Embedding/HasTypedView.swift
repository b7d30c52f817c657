import UIKit

/// A view controller whose view is of a known class.
///
///     final class CardViewController: UIViewController, HasTypedView {
///         typealias TypedView = UIStackView
///
///         override func loadView() { view = UIStackView() }
///     }
///
///     CardViewController().typedView.axis = .vertical
@preconcurrency @MainActor
public protocol HasTypedView: UIViewController {
    /// The class of the view that `loadView` or the storyboard gives.
    associatedtype TypedView: UIView
}

extension HasTypedView {
    /// The view controller's view, as its class. It is a programming error for the view to be of another.
    public var typedView: TypedView {
        guard let typed = view as? TypedView else {
            preconditionFailure(
                "The view of \(Self.self) is not a \(TypedView.self). Assign one in loadView, or set the view's class in the storyboard."
            )
        }
        return typed
    }
}
