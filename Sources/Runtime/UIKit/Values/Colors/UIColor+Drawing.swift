extension UIColor {
    public func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }

    public func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    public func set() {
        setFill()
        setStroke()
    }
}
