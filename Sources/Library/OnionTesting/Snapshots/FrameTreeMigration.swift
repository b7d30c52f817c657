import UIKit

/// Turns the lines of a stored tree of version 1 into version 2, which leaves out the private views of Onion's
/// containers. What was inside such a view moves up a level, with its frame measured from there.
struct FrameTreeMigration {
    private struct Holder {
        let depth: Int
        let name: Substring
        let isDropped: Bool
        /// What to add to the origins of the lines directly under it.
        let shift: CGPoint
    }

    private static let privateClasses: Set<Substring> = [
        "PagerTrack", "PagerSlot", "DimmingView", "SupportingViewsPanel", "FailureView",
    ]

    /// The classes of the view controllers that are bar containers. Their backdrop was a plain `UIView`.
    let barContainerNames: Set<String>
    /// The classes that the actual tree lists. One with the name of a private class is the app's own.
    let listedClasses: Set<Substring>

    func migrate(_ lines: [String]) -> [String] {
        var migrated = ["\(FrameTree.heading) 2"]
        var holders: [Holder] = []
        for (index, line) in lines.enumerated().dropFirst() {
            guard let view = FrameTreeLine(line) else {
                migrated.append(line)
                continue
            }
            holders.removeAll { $0.depth >= view.depth }
            let shift = holders.last?.shift ?? .zero
            let origin = CGPoint(x: view.frame.minX + shift.x, y: view.frame.minY + shift.y)
            let isDropped = isPrivate(view, in: holders.last, before: lines[(index + 1)...])
            if !isDropped {
                migrated.append(view.text(depth: view.depth - holders.count(where: \.isDropped), origin: origin))
            }
            // A page's slot lay at the scroll view's offset, which is its pager's own origin.
            let inner = isDropped && view.name != "PagerSlot" ? origin : .zero
            holders.append(Holder(depth: view.depth, name: view.name, isDropped: isDropped, shift: inner))
        }
        return migrated
    }

    private func isPrivate(_ view: FrameTreeLine, in holder: Holder?, before rest: ArraySlice<String>) -> Bool {
        if Self.privateClasses.contains(view.name) { return !listedClasses.contains(view.name) }
        guard let holder else { return false }
        if view.name == "UIStackView" {
            return holder.isDropped && ["SupportingViewsPanel", "FailureView"].contains(holder.name)
        }
        // The backdrop came right before the bar, which is a view controller's view.
        let next = rest.first.flatMap(FrameTreeLine.init)
        return view.name == "UIView" && barContainerNames.contains { holder.name.hasPrefix($0 + ": ") }
            && next?.depth == view.depth && next?.name.contains(": ") == true
    }
}
