import UIKit

/// Puts a strip of a pager's titles above it. A tap on one turns to that page, and an indicator follows the finger.
///
///     let screen = PagerViewController(pages: [pizzas, salads, drinks]).wrapInTabStrip()
///
/// The strip is 44 pt high, or more with large text, and scrolls if the titles do not fit. It loads no page's view. It
/// is a bar, so ``BarContainerViewController/setBarHidden(_:animated:completion:)`` hides it.
open class TabStripViewController: BarContainerViewController {
    /// The pager whose pages the strip lists.
    public var pager: PagerViewController? { contentController as? PagerViewController }

    /// The strip. Its `tintColor` is that of the indicator and the selected title, and you can set its background.
    public var stripView: UIView { barController.view }

    /// The titles' font at the default text size. It scales with Dynamic Type.
    public var font: UIFont {
        get { strip.font }
        set { strip.font = newValue }
    }

    private let strip: TabStripController = TabStripController()

    /// Makes a container, and gives it its pager.
    public init(pager: PagerViewController, position: Position = .top) {
        super.init(content: pager, bar: strip, position: position)
    }

    open override func contentDidChange() {
        super.contentDidChange()
        strip.pager = pager
    }
}

extension PagerViewController {
    /// Wraps this pager in a ``TabStripViewController``, which lists its pages' titles.
    public func wrapInTabStrip(at position: BarContainerViewController.Position = .top) -> TabStripViewController {
        TabStripViewController(pager: self, position: position)
    }
}
