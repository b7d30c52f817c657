/// Where a popover points, and how it looks. `PopoverPresentation` shows it.
open class UIPopoverPresentationController: UIPresentationController {
    open var sourceView: UIView? { didSet { containerView?.setNeedsLayout() } }
    open var sourceRect: CGRect = .null { didSet { containerView?.setNeedsLayout() } }
    @available(iOS 16, *)
    open var sourceItem: (any UIPopoverPresentationControllerSourceItem)?
    open var permittedArrowDirections: UIPopoverArrowDirection = .any
    open internal(set) var arrowDirection: UIPopoverArrowDirection = .unknown
    open var popoverLayoutMargins: UIEdgeInsets = UIEdgeInsets(all: 10)
    open var passthroughViews: [UIView]?
    open var backgroundColor: UIColor?
    open var canOverlapSourceViewRect: Bool = false
    open private(set) lazy var adaptiveSheetPresentationController: UISheetPresentationController =
        UISheetPresentationController(presentedViewController: presentedViewController, presenting: presenter)

    /// What it points at, in a view's coordinates.
    final func anchor(in view: UIView) -> CGRect? {
        sourceItem?.frame(in: view)
            ?? sourceView.map { view.convert(sourceRect.isNull ? $0.bounds : sourceRect, from: $0) }
    }
}

/// Something that a popover can point at.
@available(iOS 16, *)
@preconcurrency @MainActor
public protocol UIPopoverPresentationControllerSourceItem: NSObjectProtocol {
    func frame(in referenceView: UIView) -> CGRect?
}

extension UIView: UIPopoverPresentationControllerSourceItem {
    public func frame(in referenceView: UIView) -> CGRect? {
        window == nil ? nil : referenceView.convert(bounds, from: self)
    }
}

extension UILayoutGuide: UIPopoverPresentationControllerSourceItem {
    public func frame(in referenceView: UIView) -> CGRect? {
        owningView.map { referenceView.convert(layoutFrame, from: $0) }
    }
}

public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public static let up: Self = Self(rawValue: 1 << 0)
    public static let down: Self = Self(rawValue: 1 << 1)
    public static let left: Self = Self(rawValue: 1 << 2)
    public static let right: Self = Self(rawValue: 1 << 3)
    public static let any: Self = [.up, .down, .left, .right]
    public static let unknown: Self = Self(rawValue: .max)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// The delegate of a popover.
@preconcurrency @MainActor
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {
    // optional: prepareForPopoverPresentation:
    func prepareForPopoverPresentation(_ popoverPresentationController: UIPopoverPresentationController)

    // optional: popoverPresentationControllerShouldDismissPopover:
    // default: true
    func popoverPresentationControllerShouldDismissPopover(
        _ popoverPresentationController: UIPopoverPresentationController
    ) -> Bool

    // optional: popoverPresentationControllerDidDismissPopover:
    func popoverPresentationControllerDidDismissPopover(
        _ popoverPresentationController: UIPopoverPresentationController)
}

extension UIViewController {
    open var popoverPresentationController: UIPopoverPresentationController? {
        (nearestIncoming?.presented ?? self).modalPresentationStyle == .popover
            ? presentationController as? UIPopoverPresentationController : nil
    }
}
