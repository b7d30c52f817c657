extension UINib {
    /// Makes a list's cell or header, which must be the xib's only top-level view.
    fileprivate func makeReusableView() -> UIView {
        let views = instantiate(withOwner: nil).compactMap { $0 as? UIView }
        guard views.count == 1 else {
            RuntimeLog.raise(
                "NSInternalInconsistencyException",
                reason: "invalid nib registered (\(name)) - nib must contain exactly one top level object")
        }
        views[0].translatesAutoresizingMaskIntoConstraints = true
        return views[0]
    }

    var maker: () -> UIView { { self.makeReusableView() } }
}

extension UITableView {
    open func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
        register(maker: nib?.maker, forCellReuseIdentifier: identifier)
    }

    open func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
        register(maker: nib?.maker, forHeaderFooterViewReuseIdentifier: identifier)
    }
}

extension UICollectionView {
    open func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
        register(maker: nib?.maker, forCellWithReuseIdentifier: identifier)
    }

    open func register(_ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String) {
        register(maker: nib?.maker, forSupplementaryViewOfKind: kind, withReuseIdentifier: identifier)
    }
}
