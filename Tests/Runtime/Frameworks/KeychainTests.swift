import Foundation
import OnionTesting
import Security
import Testing

@MainActor
struct KeychainTests {
    func query(_ account: String?, _ more: [CFString: Any] = [:]) -> CFDictionary {
        var query: [CFString: Any] = [kSecClass: kSecClassGenericPassword, kSecAttrService: "shop"]
        query[kSecAttrAccount] = account
        return query.merging(more) { $1 } as CFDictionary
    }

    func password(of account: String) -> Data? {
        var found: CFTypeRef?
        _ = SecItemCopyMatching(query(account, [kSecReturnData: true]), &found)
        return found as? Data
    }

    @Test func `an item is added once, changed, found and deleted`() {
        let device = TestDevice("iphone-16")
        defer { device.close() }
        #expect(SecItemAdd(query("ada", [kSecValueData: Data([1])]), nil) == errSecSuccess)
        #expect(SecItemAdd(query("ada", [kSecValueData: Data([2])]), nil) == errSecDuplicateItem)
        #expect(SecItemAdd(query("bo", [kSecValueData: Data([3])]), nil) == errSecSuccess)
        #expect(SecItemUpdate(query("ada"), [kSecValueData: Data([4])] as CFDictionary) == errSecSuccess)
        #expect(password(of: "ada") == Data([4]) && password(of: "bo") == Data([3]))
        var all: CFTypeRef?
        _ = SecItemCopyMatching(query(nil, [kSecMatchLimit: kSecMatchLimitAll, kSecReturnAttributes: true]), &all)
        #expect((all as? [[String: Any]])?.map { $0[kSecAttrAccount as String] as? String } == ["ada", "bo"])
        #expect(SecItemDelete(query("ada")) == errSecSuccess && SecItemDelete(query("ada")) == errSecItemNotFound)
        #expect(password(of: "ada") == nil)
    }

    @Test func `a new device has an empty keychain`() {
        for _ in 1...2 {
            let device = TestDevice("iphone-16")
            #expect(SecItemAdd(query("ada"), nil) == errSecSuccess)
            device.close()
        }
    }
}
