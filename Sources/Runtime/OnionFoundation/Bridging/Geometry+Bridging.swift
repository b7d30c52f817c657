// swift-format-ignore-file: AvoidRetroactiveConformances
// On iOS Foundation declares these conformances itself, and apps rely on them.

import Foundation

// Foundation on Linux bridges the standard library's numbers, but neither `CGFloat` nor any geometry.

extension CGFloat: @retroactive _ObjectiveCBridgeable {
    public func _bridgeToObjectiveC() -> NSNumber { NSNumber(value: native) }

    public static func _forceBridgeFromObjectiveC(_ source: NSNumber, result: inout CGFloat?) {
        result = CGFloat(source.doubleValue)
    }

    public static func _conditionallyBridgeFromObjectiveC(_ source: NSNumber, result: inout CGFloat?) -> Bool {
        result = CGFloat(source.doubleValue)
        return true
    }

    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSNumber?) -> CGFloat {
        CGFloat(source?.doubleValue ?? 0)
    }
}

extension CGPoint: @retroactive _ObjectiveCBridgeable, _BridgesToNSValue {
    public static var _objCType: StaticString { "{CGPoint=dd}" }
}

extension CGSize: @retroactive _ObjectiveCBridgeable, _BridgesToNSValue {
    public static var _objCType: StaticString { "{CGSize=dd}" }
}

extension CGRect: @retroactive _ObjectiveCBridgeable, _BridgesToNSValue {
    public static var _objCType: StaticString { "{CGRect={CGPoint=dd}{CGSize=dd}}" }
}
