// swift-format-ignore-file: AlwaysUseLowerCamelCase

@discardableResult
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    Keychain.with(attributes) { keychain, query in
        let added = try keychain.add(query)
        result?.pointee = query.answer(for: [added])
    }
}

@discardableResult
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<CFTypeRef?>?) -> OSStatus {
    Keychain.with(query) { keychain, query in
        let found = try keychain.indices(matching: query).map { keychain.items[$0] }
        result?.pointee = query.answer(for: found)
    }
}

@discardableResult
public func SecItemUpdate(_ query: CFDictionary, _ attributesToUpdate: CFDictionary) -> OSStatus {
    Keychain.with(query) { keychain, query in try keychain.update(query, to: KeychainQuery(attributesToUpdate)) }
}

@discardableResult
public func SecItemDelete(_ query: CFDictionary) -> OSStatus {
    Keychain.with(query) { keychain, query in
        for index in try keychain.indices(matching: query).reversed() { keychain.items.remove(at: index) }
    }
}

public typealias SecRandomRef = OpaquePointer
public var kSecRandomDefault: SecRandomRef? { nil }

public func SecRandomCopyBytes(_ rnd: SecRandomRef?, _ count: Int, _ bytes: UnsafeMutableRawPointer) -> Int32 {
    var generator = SystemRandomNumberGenerator()
    for index in 0..<max(count, 0) { bytes.storeBytes(of: generator.next(), toByteOffset: index, as: UInt8.self) }
    return errSecSuccess
}

public struct SecAccessControlCreateFlags: OptionSet, Sendable {
    public static let userPresence: Self = Self(rawValue: 1)
    public static let biometryAny: Self = Self(rawValue: 2)
    public static let touchIDAny: Self = Self(rawValue: 2)
    public static let biometryCurrentSet: Self = Self(rawValue: 8)
    public static let touchIDCurrentSet: Self = Self(rawValue: 8)
    public static let devicePasscode: Self = Self(rawValue: 16)
    public static let or: Self = Self(rawValue: 0x4000)
    public static let and: Self = Self(rawValue: 0x8000)
    public static let privateKeyUsage: Self = Self(rawValue: 0x4000_0000)
    public static let applicationPassword: Self = Self(rawValue: 0x8000_0000)

    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
}

/// What a user must prove before an item is given out.
public final class SecAccessControl: NSObject {
    fileprivate(set) var needsUser: Bool = false
}

public typealias CFAllocator = OpaquePointer
public var kCFAllocatorDefault: CFAllocator? { nil }

public func SecAccessControlCreateWithFlags(
    _ allocator: CFAllocator?, _ protection: Any, _ flags: SecAccessControlCreateFlags,
    _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> SecAccessControl? {
    let control = SecAccessControl()
    control.needsUser = !flags.subtracting([.privateKeyUsage, .or, .and]).isEmpty
    return control
}
