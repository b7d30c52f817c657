extension NSLayoutConstraint {
    private static var lastSerial: Int = 0

    /// The nearest view that holds both items.
    var commonAncestor: UIView? {
        guard let view = first?.home else { return nil }
        return secondAttribute == .notAnAttribute ? view : second?.home?.nearestCommonAncestor(with: view)
    }

    func activateInCommonAncestor() {
        guard holder == nil else { return }
        for guide in offsetGuides { guide.install() }
        guard let ancestor = commonAncestor else {
            RuntimeLog.raise(
                "NSGenericException",
                reason: "Unable to activate constraint \(summary) because its items have no common ancestor. "
                    + "Does the constraint or its anchors reference items in different view hierarchies?")
        }
        attach(to: ancestor)
    }

    func install(in view: UIView) {
        guard holder !== view else { return }
        for guide in offsetGuides { guide.install() }
        guard commonAncestor?.isDescendant(of: view) == true else {
            RuntimeLog.raise(
                "NSGenericException",
                reason: "Unable to install constraint on view. Does the constraint reference something from "
                    + "outside the subtree of the view? constraint:\(summary) view:\(view.layoutItem.name)")
        }
        uninstall()
        attach(to: view)
    }

    func uninstall() {
        guard let view = holder else { return }
        holder = nil
        view.heldConstraints.remove(self)
        first?.changeReferences { $0.remove(self) }
        second?.changeReferences { $0.remove(self) }
        view.changeEngine { $0.uninstall(self) }
    }

    private func attach(to view: UIView) {
        Self.lastSerial += 1
        serial = Self.lastSerial
        holder = view
        view.heldConstraints.insert(self)
        first?.changeReferences { $0.insert(self) }
        second?.changeReferences { $0.insert(self) }
        view.constraintDidChange(self)
        RuntimeWatch.observer?(.constraintActivated(self))
    }
}
