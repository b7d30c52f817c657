import Foundation
import OnionFoundation
import Synchronization

/// Writes `UserDefaults` to their files before the app ends. iOS does that by itself, and Linux only when it is asked.
package enum StoredDefaults {
    fileprivate typealias Pointer = UnsafeMutableRawPointer?

    fileprivate static let set: @convention(c) (Pointer, Pointer, Pointer) -> Void = nextDefinition(
        of: "CFPreferencesSetAppValue")
    private static let synchronize: @convention(c) (Pointer) -> Bool = nextDefinition(of: "CFPreferencesAppSynchronize")
    private static let retain: @convention(c) (Pointer) -> Pointer = nextDefinition(of: "CFRetain")
    private static let isEqual: @convention(c) (Pointer, Pointer) -> Bool = nextDefinition(of: "CFEqual")
    /// The address of each domain's name, which is a retained `CFString`.
    private static let domains: Mutex<[Int]> = Mutex([])

    package static func flush() {
        for address in domains.withLock({ $0 }) { _ = synchronize(UnsafeMutableRawPointer(bitPattern: address)) }
    }

    fileprivate static func remember(_ domain: Pointer) {
        domains.withLock { known in
            if !known.contains(where: { isEqual(UnsafeMutableRawPointer(bitPattern: $0), domain) }) {
                known.append(Int(bitPattern: retain(domain)))
            }
        }
    }
}

/// What `UserDefaults.set` calls.
@_cdecl("CFPreferencesSetAppValue")
public func setPreference(
    _ key: UnsafeMutableRawPointer?, _ value: UnsafeMutableRawPointer?, _ domain: UnsafeMutableRawPointer?
) {
    StoredDefaults.set(key, value, domain)
    StoredDefaults.remember(domain)
}
