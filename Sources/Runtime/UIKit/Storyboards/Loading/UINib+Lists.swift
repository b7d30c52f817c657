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
