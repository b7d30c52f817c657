import Foundation
import Synchronization

/// Unicode's plural rules, from the ICU that comes with Foundation.
enum PluralRules {
    private typealias Status = UnsafeMutablePointer<Int32>

    private static let open: @convention(c) (UnsafePointer<CChar>, Status) -> OpaquePointer? = nextDefinition(
        of: "swift_uplrules_open")
    private static let select:
        @convention(c) (OpaquePointer?, Double, UnsafeMutablePointer<UInt16>, Int32, Status) -> Int32 = nextDefinition(
            of: "swift_uplrules_select")
    private static let rules: Mutex<[String: Int]> = Mutex([:])

    /// `zero`, `one`, `two`, `few`, `many` or `other`.
    static func category(of number: Double, in locale: Locale) -> String {
        let identifier = locale.identifier
        return rules.withLock { rules in
            var status: Int32 = 0
            let address = rules[identifier] ?? Int(bitPattern: open(identifier, &status))
            rules[identifier] = address
            var keyword = [UInt16](repeating: 0, count: 16)
            let length = select(OpaquePointer(bitPattern: address), abs(number), &keyword, 16, &status)
            return status > 0 ? "other" : String(decoding: keyword.prefix(Int(length)), as: UTF16.self)
        }
    }
}
