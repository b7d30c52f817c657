import Onion
import SwiftUI
import UIKit

// Each of these is the method of the same name in `Onion`, for a SwiftUI view.
extension UIViewController {
    /// Returns the new child, whose `rootView` can be replaced and which `unembed()` removes.
    @discardableResult
    public func embed<Content: View>(
        _ content: Content, in container: UIView? = nil, at index: Int? = nil, pinnedTo area: PinningArea = .bounds,
        edges: NSDirectionalRectEdge = .all, insets: NSDirectionalEdgeInsets = .zero
    ) -> HostingViewController<Content> {
        let child = content.asPart()
        embed(child, in: container, at: index, pinnedTo: area, edges: edges, insets: insets)
        return child
    }

    public func wrapInBar(_ bar: some View, at position: BarContainerViewController.Position)
        -> BarContainerViewController
    {
        wrapInBar(bar.asPart(), at: position)
    }

    public func wrapInHeader(_ header: some View, heights: ClosedRange<CGFloat>) -> HeaderContainerViewController {
        wrapInHeader(header.asViewController(), heights: heights)
    }

    public func wrapInSheet(_ panel: some View, detents: [SheetViewController.Detent] = [.fraction(0.5), .full])
        -> SheetViewController
    {
        wrapInSheet(panel.asViewController(), detents: detents)
    }

    public func wrapInDrawer(
        _ panel: some View, from edge: ContainerEdge = .leading, size: DrawerViewController.Size = .fraction(0.8),
        style: DrawerViewController.Style = .overlay
    ) -> DrawerViewController {
        wrapInDrawer(panel.asViewController(), from: edge, size: size, style: style)
    }
}

extension ControllerTableViewCell {
    /// Unlike a `UIHostingConfiguration`, this gives the view a view controller, so it may hold representables of those.
    public func host(_ content: some View, in parent: UIViewController) { host(content.asPart(), in: parent) }
}

extension ControllerCollectionViewCell {
    public func host(_ content: some View, in parent: UIViewController) { host(content.asPart(), in: parent) }
}
