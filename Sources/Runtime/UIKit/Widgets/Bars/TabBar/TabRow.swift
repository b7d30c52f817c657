/// Keeps a button in a tab bar for each item, and shares the width among them.
@MainActor
final class TabRow {
    private var buttons: [TabButton] = []
    /// What the tabs float on from iOS 26.
    private let platter: UIView = UIView()

    func layOut(in bar: UITabBar) {
        while buttons.count > bar.tabs.count { buttons.removeLast().removeFromSuperview() }
        while buttons.count < bar.tabs.count { buttons.append(TabButton()) }
        var area = bar.bounds.inset(by: bar.safeAreaInsets)
        bar.keep(platter, shown: bar.hasGlassLook && !buttons.isEmpty)
        if bar.hasGlassLook {
            let width = min(area.width - 42, 94 * CGFloat(buttons.count) + 8)
            let height = min(62, max(area.height, bar.bounds.height - 21))
            bar.place(
                platter, reading: CGRect(x: area.midX - width / 2, y: 0, width: width, height: height), within: area)
            platter.setCapsule(true)
            area = platter.frame.insetBy(dx: 4, dy: 4)
        }
        let width = area.width / CGFloat(max(buttons.count, 1))
        for (index, (button, item)) in zip(buttons, bar.tabs).enumerated() {
            bar.keep(button, shown: true)
            button.show(item, in: bar)
            let slot = CGRect(x: area.minX + CGFloat(index) * width, y: area.minY, width: width, height: area.height)
            bar.place(button, reading: slot, within: area)
        }
    }
}
