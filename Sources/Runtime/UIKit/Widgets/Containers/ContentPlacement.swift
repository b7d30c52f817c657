/// The frame and the safe area insets of a child of a navigation or tab bar controller.
@MainActor
struct ContentPlacement {
    /// A bar along one edge of the container.
    struct Bar {
        /// From the container's edge to the bar's inner side.
        let depth: CGFloat
        let isTranslucent: Bool
    }

    private(set) var frame: CGRect
    private var insets: UIEdgeInsets = .zero

    /// A child that extends under a bar is full size with a larger safe area. Any other stops at the bar.
    init(of child: UIViewController, in view: UIView, top: Bar?, bottom: Bar?) {
        var cut = UIEdgeInsets.zero
        let sides: [(Bar?, UIRectEdge, WritableKeyPath<UIEdgeInsets, CGFloat>)] = [
            (top, .top, \.top), (bottom, .bottom, \.bottom),
        ]
        for case (let bar?, let edge, let side) in sides {
            if child.edgesForExtendedLayout.contains(edge), bar.isTranslucent || child.extendedLayoutIncludesOpaqueBars
            {
                insets[keyPath: side] = max(bar.depth - view.safeAreaInsets[keyPath: side], 0)
            } else {
                cut[keyPath: side] = bar.depth
            }
        }
        frame = view.bounds.inset(by: cut)
        frame.size.height = max(frame.size.height, 0)
    }

    func apply(to child: UIViewController) {
        if child.containerInsets != insets { child.containerInsets = insets }
        child.view.setUntransformedFrame(frame)
    }
}
