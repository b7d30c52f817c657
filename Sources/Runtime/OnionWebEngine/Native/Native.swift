import Foundation

/// Any pointer to something of a C library's.
typealias Object = UnsafeMutableRawPointer

/// The C functions of WebKitGTK and of what it stands on, each found by its own name. So nothing needs their headers,
/// and only an engine loads them.
enum Native {
    typealias Text = UnsafePointer<CChar>
    typealias Texts = UnsafePointer<UnsafeMutablePointer<CChar>?>
    typealias ErrorSlot = UnsafeMutablePointer<Object?>?
    typealias TimerHandler = @convention(c) (Object) -> Int32
    typealias WatchHandler = @convention(c) (Int32, Int32, Object) -> Int32
    typealias SignalHandler = @convention(c) (Object, Int, Int, Int) -> Int
    typealias Releaser = @convention(c) (Object) -> Void
    typealias HeaderVisitor = @convention(c) (Text, Text, Object) -> Void
    typealias Completion = @convention(c) (Object?, Object, Object) -> Void

    static func load() throws(EngineError) {
        for name in ["libwebkitgtk-6.0.so.4", "libXtst.so.6"] where dlopen(name, RTLD_LAZY | RTLD_GLOBAL) == nil {
            throw EngineError(missing: name)
        }
    }

    static func find<Function>(_ name: String = #function) -> Function {
        guard let address = dlsym(nil, name) else { fatalError("This version of WebKitGTK has no \(name)") }
        return unsafeBitCast(address, to: Function.self)
    }
}

extension String {
    init?(native text: Native.Text?) {
        guard let text else { return nil }
        self.init(cString: text)
    }
}

extension Optional where Wrapped == String {
    func withNativeText<Result>(_ body: (Native.Text?) -> Result) -> Result {
        guard let self else { return body(nil) }
        return self.withCString(body)
    }
}

/// Carries a Swift value through a C function's pointer to user data.
final class Parcel<Contents> {
    var contents: Contents

    private init(_ contents: Contents) {
        self.contents = contents
    }

    static func wrap(_ contents: Contents) -> Object { Unmanaged.passRetained(Parcel(contents)).toOpaque() }
    static func at(_ pointer: Object) -> Parcel { Unmanaged<Parcel>.fromOpaque(pointer).takeUnretainedValue() }
    static func unwrap(_ pointer: Object) -> Contents {
        Unmanaged<Parcel>.fromOpaque(pointer).takeRetainedValue().contents
    }
}
