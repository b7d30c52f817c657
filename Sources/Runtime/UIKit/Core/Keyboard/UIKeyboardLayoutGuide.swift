/// The part of a view that the keyboard covers. With no keyboard, it is the strip below the safe area.
open class UIKeyboardLayoutGuide: UILayoutGuide {
    /// The simulated keyboard is always docked, so this changes nothing.
    open var followsUndockedKeyboard: Bool = false

    @available(iOS 17, *)
    open var usesBottomSafeArea: Bool {
        get { restsOnSafeArea }
        set { restsOnSafeArea = newValue }
    }

    private var restsOnSafeArea: Bool = true { didSet { owningView?.invalidateGuides() } }

    func height(in view: UIView) -> CGFloat {
        let resting = restsOnSafeArea ? view.safeAreaInsets.bottom : 0
        guard Keyboard.isShown, view.window != nil else { return resting }
        let covered = view.bounds.maxY - view.convert(Keyboard.frame, from: nil).minY
        return max(min(covered, view.bounds.height), resting)
    }
}

extension UIView {
    open var keyboardLayoutGuide: UIKeyboardLayoutGuide {
        if let existingKeyboardGuide { return existingKeyboardGuide }
        let guide = UIKeyboardLayoutGuide()
        guide.identifier = "UIViewKeyboardLayoutGuide"
        guide.definition = .bottomStrip { [unowned guide] in guide.height(in: $0) }
        addLayoutGuide(guide)
        return guide
    }

    /// The keyboard has moved, or this view has moved under it.
    func invalidateKeyboardGuides() {
        forEachInSubtree { if $0.existingKeyboardGuide != nil { $0.invalidateGuides() } }
    }

    var existingKeyboardGuide: UIKeyboardLayoutGuide? {
        guides.first { $0 is UIKeyboardLayoutGuide } as? UIKeyboardLayoutGuide
    }
}
