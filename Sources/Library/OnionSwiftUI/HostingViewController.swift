import SwiftUI
import UIKit

/// A hosting controller that takes its content's size, so that a bar, a sheet or a cell can size itself from it.
///
/// Containers forward its title, toolbar items and status bar as they do any child's.
open class HostingViewController<Content: View>: UIHostingController<Content> {
    private var reportedSize: CGSize?

    open override func viewDidLoad() {
        super.viewDidLoad()
        if #available(iOS 16, *) { sizingOptions = .intrinsicContentSize }
    }

    /// Before iOS 16, a hosting view does not tell Auto Layout that its content has a new size.
    open override func viewDidLayoutSubviews() {
        super.viewDidLayoutSubviews()
        let size = view.intrinsicContentSize
        guard size != reportedSize else { return }
        reportedSize = size
        view.invalidateIntrinsicContentSize()
    }
}

extension View {
    /// This view as a view controller, which any of Onion's containers can wrap.
    ///
    /// ```swift
    /// Text("Closed today").asViewController().wrapInModalContainer(style: .card)
    /// ```
    @MainActor
    public func asViewController() -> HostingViewController<Self> { HostingViewController(rootView: self) }

    /// The same for a part of a screen, which shows whatever is behind it.
    @MainActor
    func asPart() -> HostingViewController<Self> {
        let controller = asViewController()
        controller.view.backgroundColor = .clear
        return controller
    }
}
