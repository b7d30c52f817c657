import UIKit

/// Measures how much a child's scroll view has inset itself for the keyboard, as a `UITableViewController`'s does. A
/// container leaves that much out of the child's safe area, which would otherwise count the keyboard twice.
@MainActor
struct OwnKeyboardInset {
    private weak var scrollView: UIScrollView?
    private var insetWithoutKeyboard: CGFloat = 0

    /// Call it in each layout, so that it also sees the inset while the keyboard is away.
    ///
    /// - Parameter rise: How far the keyboard reaches above the container's safe area.
    mutating func measure(in child: UIViewController?, keyboard rise: CGFloat) -> CGFloat {
        guard let found = child?.mainScrollView(for: .bottom) else { return 0 }
        let inset = max(found.adjustedContentInset.bottom - found.safeAreaInsets.bottom, found.contentInset.bottom)
        if rise == 0 || found !== scrollView { insetWithoutKeyboard = rise == 0 ? inset : 0 }
        scrollView = found
        return min(max(inset - insetWithoutKeyboard, 0), rise)
    }
}
