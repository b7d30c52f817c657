import Foundation
import OnionFoundation

extension CGVector: _BridgesToNSValue {
    public static var _objCType: StaticString { "{CGVector=dd}" }
}

extension CGAffineTransform: _BridgesToNSValue {
    public static var _objCType: StaticString { "{CGAffineTransform=dddddd}" }
}
