import Foundation

/// A structure that casts to and from `NSValue`, as geometry does on iOS.
public protocol _BridgesToNSValue: _ObjectiveCBridgeable where _ObjectiveCType == NSValue {
    /// Its Objective-C type encoding, which tells it from other structures.
    static var _objCType: StaticString { get }
}

extension _BridgesToNSValue {
    public func _bridgeToObjectiveC() -> NSValue {
        switch self {
        case let point as CGPoint: NSValue(point: point)
        case let size as CGSize: NSValue(size: size)
        case let rect as CGRect: NSValue(rect: rect)
        default: StructValue(self)
        }
    }

    public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout Self?) -> Bool {
        guard String(cString: source.objCType) == _objCType.description else { return false }
        result = withUnsafeTemporaryAllocation(of: Self.self, capacity: 1) { buffer in
            buffer.baseAddress.map { source.getValue($0) }
            return buffer[0]
        }
        return true
    }

    public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout Self?) {
        guard !_conditionallyBridgeFromObjectiveC(source, result: &result) else { return }
        RuntimeLog.raise(
            "NSInvalidArgumentException", reason: "An NSValue of \(String(cString: source.objCType)) is no \(self)")
    }

    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> Self {
        var result: Self?
        _forceBridgeFromObjectiveC(source ?? NSNumber(value: 0), result: &result)
        return result.unsafelyUnwrapped
    }
}

/// Gives `NSValue` an initializer that returns a subclass, which a class's own cannot do.
public protocol _StructBoxing {}

extension NSValue: _StructBoxing {}

extension _StructBoxing {
    package init(boxing value: some _BridgesToNSValue) {
        guard let box = value._bridgeToObjectiveC() as? Self else {
            RuntimeLog.raise("NSInvalidArgumentException", reason: "\(Self.self) cannot hold \(type(of: value))")
        }
        self = box
    }
}

extension NSValue {
    package func unboxed<Value: _BridgesToNSValue>() -> Value { Value._unconditionallyBridgeFromObjectiveC(self) }
}

/// Holds a structure that Foundation's own `NSValue` cannot.
private final class StructValue<Value: _BridgesToNSValue>: NSValue, @unchecked Sendable {
    private let value: Value

    private var bytes: [UInt8] { withUnsafeBytes(of: value, Array.init) }

    override var objCType: UnsafePointer<Int8> {
        UnsafeRawPointer(Value._objCType.utf8Start).assumingMemoryBound(to: Int8.self)
    }
    override var description: String { "NSValue: \(value)" }
    override var hash: Int { bytes.hashValue }

    init(_ value: Value) {
        self.value = value
        super.init()
    }

    required convenience init(bytes: UnsafeRawPointer, objCType: UnsafePointer<Int8>) {
        self.init(bytes.load(as: Value.self))
    }

    required convenience init?(coder: NSCoder) { nil }

    override func getValue(_ bytes: UnsafeMutableRawPointer) { bytes.initializeMemory(as: Value.self, to: value) }
    override func isEqual(_ other: Any?) -> Bool {
        (other as? StructValue).map { $0.bytes == bytes } ?? false
    }
}
