import OnionDocuments

/// Shows a view that has no view controller of its own: a cell, a header, or a xib's top-level view.
final class LoneViewController: UIViewController {
    /// The scene's view, once loaded.
    private(set) var content: UIView?

    private let source: SceneSource

    init(source: SceneSource) {
        self.source = source
        super.init(nibName: nil, bundle: nil)
        documentClassName = "UIViewController"
        documentState.source = source
    }

    required init?(coder: NSCoder) { nil }

    override func loadView() {
        let builder = SceneBuilder(source: source)
        let content = builder.makeRootView(source.scene.element)
        self.content = content
        view = UIView()
        view.backgroundColor = isRow && !source.options.canvas ? .systemGroupedBackground : .systemBackground
        // The wrapper is ours, so its margins must not reach a view that preserves its superview's.
        viewRespectsSystemMinimumLayoutMargins = false
        view.layoutMargins = .zero
        content.autoresizingMask = []
        content.isEncapsulated = true
        if content is UITableViewCell { content.backgroundColor = content.backgroundColor ?? .systemBackground }
        view.addSubview(content)
        builder.finish(root: content, traits: traitCollection)
        documentState.dueEmbeds = builder.embeds
    }

    override func viewWillLayoutSubviews() {
        guard let content else { return }
        content.frame = contentFrame
        if let cell = content as? UITableViewCell {
            cell.fixedMargins = source.options.margins
        } else if let margins = source.options.margins ?? defaultMargins, margins != content.systemMargins {
            content.systemMargins = margins
        }
    }

    private var isRow: Bool { source.scene.element.name == "tableViewCell" || source.scene.owner?.name == "tableView" }

    /// Interface Builder shows a top-level view with a view controller's margins.
    private var defaultMargins: UIEdgeInsets? {
        guard source.scene.owner == nil, !source.scene.element.name.hasPrefix("collection") else { return nil }
        let side = DeviceMetrics.sideMargin(forWidth: contentFrame.width)
        return UIEdgeInsets(top: 0, left: side, bottom: 0, right: side)
    }

    /// A view of a screen's size fills the screen. A smaller one keeps its height at the top of the safe area, and
    /// keeps its width too unless it is a row or was drawn about as wide as a phone.
    private var contentFrame: CGRect {
        guard !source.options.canvas, let size = source.scene.storedSize, !fillsScreen(size) else { return view.bounds }
        let area = view.bounds.inset(by: view.safeAreaInsets)
        if isRow || size.width >= Self.narrowestScreen.width {
            return CGRect(x: 0, y: area.minY, width: view.bounds.width, height: size.height)
        }
        return CGRect(origin: CGPoint(x: (area.midX - size.width / 2).rounded(), y: area.minY), size: size)
    }

    private static let narrowestScreen: CGSize = CGSize(width: 320, height: 480)

    private func fillsScreen(_ size: CGSize) -> Bool {
        !isRow && min(size.width, size.height) >= Self.narrowestScreen.width
            && max(size.width, size.height) >= Self.narrowestScreen.height
    }
}
