/// Opens the menu of a button or a bar item: on a tap if that is its primary action, and otherwise on a long press.
@MainActor
final class ControlMenu {
    var menu: () -> UIMenu? = { nil }
    var keepsOrder: Bool = false
    var didChoose: (any MenuLeaf) -> Void = { _ in }
    /// What the menu's actions get as their sender, in place of the control.
    weak var sender: AnyObject?

    private unowned let control: UIControl

    init(of control: UIControl) {
        self.control = control
        let hold = HoldGestureRecognizer { [weak self, weak control] _ in
            control?.isEnabled == true && self?.menu() != nil
        } handler: { [weak self] in
            if $0.state == .began { self?.open() }
        }
        hold.move(to: control)
    }

    /// Returns whether there is a menu.
    @discardableResult
    func open() -> Bool {
        guard menu() != nil else { return false }
        // An app may make its menu only now.
        control.send(.menuActionTriggered, with: nil)
        guard let menu = menu(), !menu.children.isEmpty else { return true }
        MenuOverlay.open(menu, as: .pullDown(keepsOrder: keepsOrder), from: control, sender: sender ?? control)?
            .willPerform = didChoose
        return true
    }
}
