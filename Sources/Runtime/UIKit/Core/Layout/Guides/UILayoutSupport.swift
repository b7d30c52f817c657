/// A view controller's top or bottom layout guide, which came before safe areas.
@preconcurrency @MainActor
public protocol UILayoutSupport: NSObjectProtocol {
    var length: CGFloat { get }
    var topAnchor: NSLayoutYAxisAnchor { get }
    var bottomAnchor: NSLayoutYAxisAnchor { get }
    var heightAnchor: NSLayoutDimension { get }
}

/// The band between a view's top or bottom edge and its safe area.
final class SafeAreaEdgeGuide: UILayoutGuide, UILayoutSupport {
    private let edge: UIRectEdge

    var length: CGFloat { owningView.map { edge == .top ? $0.safeAreaInsets.top : $0.safeAreaInsets.bottom } ?? 0 }

    private init(edge: UIRectEdge, of view: UIView) {
        self.edge = edge
        super.init()
        identifier = edge == .top ? "topLayoutGuide" : "bottomLayoutGuide"
        view.addLayoutGuide(self)
        let safeArea = view.safeAreaLayoutGuide
        let constraints = [
            leftAnchor.constraint(equalTo: view.leftAnchor), widthAnchor.constraint(equalTo: view.widthAnchor),
            topAnchor.constraint(equalTo: edge == .top ? view.topAnchor : safeArea.bottomAnchor),
            bottomAnchor.constraint(equalTo: edge == .top ? safeArea.topAnchor : view.bottomAnchor),
        ]
        for constraint in constraints { constraint.isMadeBySystem = true }
        NSLayoutConstraint.activate(constraints)
    }

    static func at(_ edge: UIRectEdge, of view: UIView) -> SafeAreaEdgeGuide {
        view.layoutGuides.lazy.compactMap { $0 as? SafeAreaEdgeGuide }.first { $0.edge == edge }
            ?? SafeAreaEdgeGuide(edge: edge, of: view)
    }
}
