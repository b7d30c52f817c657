import OnionFoundation

extension CATransform3D: _BridgesToNSValue {
    public static var _objCType: StaticString { "{CATransform3D=dddddddddddddddd}" }
}

extension NSValue {
    public convenience init(caTransform3D t: CATransform3D) { self.init(boxing: t) }

    public var caTransform3DValue: CATransform3D { unboxed() }
}
