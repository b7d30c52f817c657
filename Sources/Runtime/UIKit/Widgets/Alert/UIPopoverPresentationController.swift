/// The anchor of a popover. Only an action sheet on an iPad is shown as a popover; other popovers are shown as sheets.
open class UIPopoverPresentationController: UIPresentationController {
    open var sourceView: UIView?
    open var sourceRect: CGRect = .null
    open var barButtonItem: UIBarButtonItem?
    open var permittedArrowDirections: UIPopoverArrowDirection = .any {
        didSet { RuntimeLog.unsupported("UIPopoverPresentationController.permittedArrowDirections") }
    }
    open var passthroughViews: [UIView]? {
        didSet {
            if passthroughViews?.isEmpty == false {
                RuntimeLog.unsupported("UIPopoverPresentationController.passthroughViews")
            }
        }
    }
    open var backgroundColor: UIColor? {
        didSet {
            if backgroundColor != nil { RuntimeLog.unsupported("UIPopoverPresentationController.backgroundColor") }
        }
    }
    /// Ignored: a popover that doesn't fit always overlaps its source.
    open var canOverlapSourceViewRect: Bool = false
}

public struct UIPopoverArrowDirection: OptionSet, Sendable {
    public static let up: Self = Self(rawValue: 1 << 0)
    public static let down: Self = Self(rawValue: 1 << 1)
    public static let left: Self = Self(rawValue: 1 << 2)
    public static let right: Self = Self(rawValue: 1 << 3)
    public static let any: Self = [.up, .down, .left, .right]

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// The delegate of a popover.
@preconcurrency @MainActor
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

extension UIViewController {
    open var popoverPresentationController: UIPopoverPresentationController? {
        if let alert = self as? UIAlertController {
            return alert.isPopover ? presentationController as? UIPopoverPresentationController : nil
        }
        guard modalPresentationStyle == .popover else { return nil }
        RuntimeLog.unsupported("Popover presentation (a sheet is shown instead)")
        return UIPopoverPresentationController(presentedViewController: self, presenting: nil)
    }
}
