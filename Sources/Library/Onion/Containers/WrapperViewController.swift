import UIKit

/// A container view controller that wraps a single content view controller.
///
///     final class FramedViewController: WrapperViewController {
///         override func viewDidLoad() {
///             super.viewDidLoad()
///             let ribbon = UILabel()
///             ribbon.text = "Preview"
///             view.pin(ribbon, to: .safeArea, edges: [.top, .leading, .trailing])
///             reserveSpace(for: ribbon, at: .top)
///         }
///     }
///
/// The content's view loads only when the wrapper's does, so its `viewDidLoad` finds all its parents in place.
/// The content gets `didMove(toParent:)` then, with its view in place.
///
/// In a storyboard, the child of the wrapper's first container view is its content.
open class WrapperViewController: ContainerViewController {
    /// The wrapped view controller.
    public var contentController: UIViewController? { visibleChild }

    /// The view that the content's view is added to, behind its other subviews. By default the root view, or in a
    /// storyboard the container view.
    ///
    /// It must be among the wrapper's views before this class's `viewDidLoad` runs, so add it in `loadView`.
    open var contentContainer: UIView { segueContainer ?? view }

    private weak var segueContainer: UIView?
    /// The `translatesAutoresizingMaskIntoConstraints` that an embed segue's child had, until it becomes the content.
    private var segueChildTranslatesMask: Bool?
    private var hasLoaded: Bool = false

    /// Makes a wrapper, and gives it its content.
    public init(content: UIViewController? = nil) {
        super.init(nibName: nil, bundle: nil)
        if let content { embedController(content) }
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    /// Makes a view controller the content, in place of any other.
    ///
    /// - Parameters:
    ///   - controller: The new content.
    ///   - transition: How the views change over, if the wrapper is on screen.
    ///   - completion: Runs once, when the content is in place. Calls that overlap run one after another.
    public func embedController(
        _ controller: UIViewController, transition: ChildTransition = .none, completion: (() -> Void)? = nil
    ) {
        changeContent(to: controller, transition: transition, completion: completion) {}
    }

    /// Makes and returns the active constraints of the content's view. By default it fills ``contentContainer``.
    open func constrainContent(_ contentView: UIView) -> [NSLayoutConstraint] {
        contentContainer.pinToBounds(contentView)
    }

    /// Called when the view of a new content has been put in place.
    open func contentDidChange() {}

    /// Only an embed segue runs before `viewDidLoad`. With the flag cleared, it gives its child no frame of its own.
    open override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
        super.prepare(for: segue, sender: sender)
        guard !hasLoaded, children.isEmpty else { return }
        segueChildTranslatesMask = segue.destination.view.translatesAutoresizingMaskIntoConstraints
        segue.destination.view.translatesAutoresizingMaskIntoConstraints = false
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        hasLoaded = true
        adoptSegueChild()
        guard let embedding = contentController.flatMap(Embedding.of), embedding.placement == nil else { return }
        install(embedding, at: contentPlacement)
        contentDidChange()
    }

    /// Takes the child out of the segue's placement, to be placed like any other content.
    private func adoptSegueChild() {
        guard contentController == nil, storyboard != nil, let child = children.first,
            Embedding.of(child)?.placement == nil, let container = child.viewIfLoaded?.superview
        else { return }
        segueContainer = container
        // A template with a place of its own for the content leaves the container view empty.
        if contentContainer !== container, !contentContainer.isDescendant(of: container) { container.isHidden = true }
        child.view.removeFromSuperview()
        if let flag = segueChildTranslatesMask { child.view.translatesAutoresizingMaskIntoConstraints = flag }
        visibleChild = child
    }

    private var contentPlacement: Placement {
        Placement(container: contentContainer, index: 0) { [weak self] in self?.constrainContent($0) ?? [] }
    }

    /// - Parameter prepare: Runs when this change's turn has come.
    func changeContent(
        to controller: UIViewController, transition: ChildTransition, completion: (() -> Void)?,
        prepare: @escaping () -> Void
    ) {
        TransitionQueue.of(self).enqueue(interrupts: controller !== contentController, completion: completion) {
            [self] done in
            guard canEmbed(controller) else { return done() }
            prepare()
            let old = contentController
            guard controller !== old else {
                if isViewLoaded { contentDidChange() }
                return done()
            }
            if old == nil, controller.tabBarItem.image != nil, tabBarItem.image == nil {
                tabBarItem = controller.tabBarItem
            }
            guard isViewLoaded else {
                swapBeforeLoading(old, for: controller)
                return done()
            }
            var swap = ChildSwap(
                in: self, from: old, to: controller, at: contentPlacement.after(old?.viewIfLoaded),
                transition: transition)
            swap.didPlace = { [self] in
                if controller.parent === self { visibleChild = controller }
                contentDidChange()
            }
            swap.run(then: done)
        }
    }
}
