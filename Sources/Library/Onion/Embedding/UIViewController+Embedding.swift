import UIKit

extension UIViewController {
    /// Makes a view controller a child of this one, and pins its view inside a container.
    ///
    ///     embed(map)                                           // fills the view
    ///     embed(list, in: box, at: 0, pinnedTo: .safeArea)
    ///     embed(banner, edges: [.top, .leading, .trailing])    // its own constraints give its height
    ///
    /// A child of another parent leaves that one first. A child of this one only has its view moved. The view's
    /// `translatesAutoresizingMaskIntoConstraints` is cleared and its margins are preserved until `unembed()`.
    ///
    /// - Parameters:
    ///   - child: The view controller to embed.
    ///   - container: One of this view controller's views; by default, its root view. A stack view arranges the child's
    ///     view, and pins nothing.
    ///   - index: The place among the container's subviews, or its arranged ones. By default, the last.
    ///   - area: The container's rectangle to pin to.
    ///   - edges: The edges to pin.
    ///   - insets: The distance to keep from each.
    ///   - traits: Traits to override for the child, such as a size class.
    public func embed(
        _ child: UIViewController, in container: UIView? = nil, at index: Int? = nil,
        pinnedTo area: PinningArea = .bounds, edges: NSDirectionalRectEdge = .all,
        insets: NSDirectionalEdgeInsets = .zero, traits: UITraitCollection? = nil
    ) {
        let container: UIView = container ?? view
        guard canEmbed(child), canEmbed(into: container) else { return }
        let embedding = Embedding.adopt(child, by: self)
        if let traits { setOverrideTraitCollection(traits, forChild: child) }
        install(embedding, at: Placement(in: container, at: index, area: area, edges: edges, insets: insets))
    }

    /// Removes this view controller and its view from its parent, and restores what embedding changed.
    ///
    /// It also serves a child that was added by hand or by an embed segue. With no parent, it does nothing.
    public func unembed() {
        guard let embedding = Embedding.of(self) else { return }
        let container = parent as? ContainerViewController
        embedding.beginLeaving()
        container?.setPresence(.leaving, of: self)
        embedding.removeView()
        container?.setPresence(.hidden, of: self)
        embedding.finishLeaving()
    }

    /// Puts a view controller in the place of an embedded child, pinned and with traits as that one is.
    ///
    ///     replace(spinner, with: results, transition: .crossDissolve)
    ///
    /// Calls that overlap run one after another, and each cuts the animation of the one before short. So `old` may be a
    /// view controller that an earlier call is still to bring.
    ///
    /// - Parameters:
    ///   - old: A child of this view controller.
    ///   - new: The view controller to embed.
    ///   - transition: How the views change over.
    ///   - completion: Runs once, when `old` is out.
    public func replace(
        _ old: UIViewController, with new: UIViewController, transition: ChildTransition = .none,
        completion: (() -> Void)? = nil
    ) {
        TransitionQueue.of(self).enqueue(interrupts: true, completion: completion) { [self] done in
            guard old.parent === self, let oldView = old.viewIfLoaded, let container = oldView.superview else {
                Misuse.report(
                    "\(type(of: old)) cannot be replaced: it is not embedded in \(type(of: self)). Pass the child that is there now, or call embed(_:)."
                )
                return done()
            }
            guard new !== old, canEmbed(new) else { return done() }
            let placement = Embedding.of(old)?.placement ?? Placement(in: container)
            var swap = ChildSwap(in: self, from: old, to: new, at: placement.after(oldView), transition: transition)
            swap.traits = overrideTraitCollection(forChild: old)
            swap.run(then: done)
        }
    }

    func install(_ embedding: Embedding, at placement: Placement) {
        guard let child = embedding.resident else { return }
        let container = self as? ContainerViewController
        container?.setPresence(.entering, of: child)
        embedding.placeView(placement)
        embedding.finishArriving()
        if embedding.resident != nil { container?.setPresence(.shown, of: child) }
    }

    func canEmbed(_ child: UIViewController) -> Bool {
        if sequence(first: self, next: \.parent).contains(child) {
            Misuse.report(
                "\(type(of: child)) cannot be embedded in itself or in its own child. The receiver is the parent: write parent.embed(child)."
            )
            return false
        }
        if child.parent == nil, child.presentingViewController != nil {
            Misuse.report("\(type(of: child)) is being presented. Dismiss it, and embed it in the completion.")
            return false
        }
        return true
    }

    func canEmbed(into container: UIView) -> Bool {
        let owner = container.owningViewController
        // A view that is nowhere yet, such as a cell's content view, may still be added to this view controller's.
        guard let owner, owner !== self else { return true }
        Misuse.report(
            "The container view belongs to \(type(of: owner)), not to \(type(of: self)). Call embed(_:in:) on \(type(of: owner))."
        )
        return false
    }
}

extension UIViewController {
    /// Embeds a child so that it fills a view. It is `embed(_:in:at:)` by another name.
    public func insertFullframeChildController(
        _ childController: UIViewController, toView: UIView? = nil, index: Int? = nil
    ) {
        embed(childController, in: toView, at: index)
    }
}
