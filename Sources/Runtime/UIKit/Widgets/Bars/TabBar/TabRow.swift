/// Keeps a button in a tab bar for each item, and shares the width among them.
@MainActor
final class TabRow {
    private var buttons: [TabButton] = []
    /// The floating capsule behind the tabs, from iOS 26.
    private let capsuleView: UIView = UIView()

    func layOut(in bar: UITabBar) {
        while buttons.count > bar.tabs.count { buttons.removeLast().removeFromSuperview() }
        while buttons.count < bar.tabs.count { buttons.append(TabButton()) }
        var area = bar.bounds.inset(by: bar.safeAreaInsets)
        let capsule = TabBarMetrics.table[bar.traitCollection].capsule
        bar.keep(capsuleView, shown: capsule != nil && !buttons.isEmpty)
        if let capsule {
            let width = min(
                area.width - 2 * capsule.margin, capsule.tabWidth * CGFloat(buttons.count) + 2 * capsule.padding)
            let height = min(capsule.height, max(area.height, bar.bounds.height - capsule.margin))
            bar.place(
                capsuleView, reading: CGRect(x: area.midX - width / 2, y: 0, width: width, height: height), within: area
            )
            capsuleView.setCapsule(true)
            area = capsuleView.frame.insetBy(dx: capsule.padding, dy: capsule.padding)
        }
        if capsule == nil, bar.itemPositioning == .centered {
            let step = (bar.itemWidth > 0 ? bar.itemWidth : 76) + (bar.itemSpacing > 0 ? bar.itemSpacing : 34)
            area = area.insetBy(dx: max(area.width - step * CGFloat(buttons.count), 0) / 2, dy: 0)
        }
        let width = area.width / CGFloat(max(buttons.count, 1))
        for (index, (button, item)) in zip(buttons, bar.tabs).enumerated() {
            bar.keep(button, shown: true)
            item.applyAppearance(in: bar)
            button.show(item, in: bar)
            let slot = CGRect(x: area.minX + CGFloat(index) * width, y: area.minY, width: width, height: area.height)
            bar.place(button, reading: slot, within: area)
        }
    }
}
