import UIKit

/// The scroll views that the bars at a container's top and bottom follow.
@MainActor
struct ContentScrollViews {
    private weak var top: UIScrollView?
    private weak var bottom: UIScrollView?

    subscript(edge: NSDirectionalRectEdge) -> UIScrollView? {
        get { edge == .top ? top : bottom }
        set {
            if edge.contains(.top) { top = newValue }
            if edge.contains(.bottom) { bottom = newValue }
        }
    }
}
