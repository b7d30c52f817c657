import Onion
import UIKit

/// A view controller whose view is a `UIToolbar`, to embed at the bottom of any screen.
///
///     let tools = ToolbarViewController(items: [share, .flexibleSpace(), delete])
///     let screen = list.wrapInBar(tools, at: .bottom)
///
/// The toolbar is the root view itself, because one inside a plain view does not extend its background to the
/// screen's edge.
open class ToolbarViewController: UIViewController, HasTypedView {
    public typealias TypedView = UIToolbar

    /// What the toolbar shows.
    public var items: [UIBarButtonItem] {
        didSet { if isViewLoaded { toolbar.items = items } }
    }

    /// The view controller's view. Asking for it loads it.
    public var toolbar: UIToolbar { typedView }

    /// Makes a toolbar with some items.
    public init(items: [UIBarButtonItem] = []) {
        self.items = items
        super.init(nibName: nil, bundle: nil)
    }

    public required init?(coder: NSCoder) {
        items = []
        super.init(coder: coder)
    }

    /// A toolbar that gets its items while it has no size logs conflicts on iOS.
    open override func loadView() { view = UIToolbar(frame: CGRect(x: 0, y: 0, width: 320, height: 44)) }

    open override func viewDidLoad() {
        super.viewDidLoad()
        toolbar.items = items
    }
}
