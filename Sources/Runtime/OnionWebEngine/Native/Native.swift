import Foundation
import OnionGLib
import OnionSystem

/// An opaque pointer to an object of a C library.
typealias Object = UnsafeMutableRawPointer

/// The C functions of WebKitGTK and its dependencies, each looked up by name. So nothing needs their headers, and only
/// an engine loads them.
enum Native {
    typealias Text = UnsafePointer<CChar>
    typealias Texts = UnsafePointer<UnsafeMutablePointer<CChar>?>
    typealias ErrorSlot = UnsafeMutablePointer<Object?>?
    typealias HeaderVisitor = @convention(c) (Text, Text, Object) -> Void
    typealias Completion = MainLoop.Completion

    static func load() throws(SystemError) {
        for library in [Prerequisite.webKit, .xTest] where !GTKLoader.load(library) {
            throw SystemError(webViewsNeed: library.name)
        }
    }

    static func find<Function>(_ name: String = #function) -> Function { GTKLoader.function(name) }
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
