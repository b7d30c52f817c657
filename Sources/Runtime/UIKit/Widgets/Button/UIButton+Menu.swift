extension UIButton {
    /// Whether it is a pop-up button, whose title is that of the chosen element.
    private var isPopUp: Bool { changesSelectionAsPrimaryAction && showsMenuAsPrimaryAction }

    func menuDidChange() {
        guard let menu else { return }
        let opener = menuOpener ?? ControlMenu(of: self)
        opener.menu = { [weak self] in self?.menu }
        opener.keepsOrder = preferredMenuElementOrder == .fixed
        opener.didChoose = { [weak self] in self?.showChoice($0) }
        menuOpener = opener
        if let chosen = menu.leaves.first(where: { $0.state == .on }) ?? menu.leaves.first { showChoice(chosen) }
    }

    private func showChoice(_ leaf: any MenuLeaf) {
        guard isPopUp else { return }
        menu?.select(leaf, isSingleSelection: true)
        setTitle(leaf.title, for: .normal)
        configuration?.title = leaf.title
    }
}
