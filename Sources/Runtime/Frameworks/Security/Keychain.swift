/// The app's keychain items, as property lists. They are not encrypted: this is a simulated phone's.
struct Keychain {
    typealias Item = [String: Any]

    struct Refusal: Error {
        let status: OSStatus
    }

    /// The attributes that tell one item of a class from another, beside its group and whether it is synchronised.
    private static let identities: [String: [String]] = [
        kSecClassGenericPassword: [kSecAttrAccount, kSecAttrService],
        kSecClassInternetPassword: [
            kSecAttrAccount, kSecAttrServer, kSecAttrSecurityDomain, kSecAttrProtocol, kSecAttrAuthenticationType,
            kSecAttrPort, kSecAttrPath,
        ],
        kSecClassKey: [
            kSecAttrApplicationTag, kSecAttrApplicationLabel, kSecAttrKeyClass, kSecAttrKeyType, kSecAttrKeySizeInBits,
        ],
    ]
    private static let lock: NSLock = NSLock()

    var items: [Item] { didSet { hasChanged = true } }
    private var hasChanged: Bool = false

    /// Nothing is kept of a change that is refused.
    static func with(_ dictionary: CFDictionary, _ body: (inout Keychain, KeychainQuery) throws -> Void) -> OSStatus {
        lock.withLock {
            let stored = try? PropertyListSerialization.propertyList(from: Phone.read(file: "keychain"), format: nil)
            var keychain = Keychain(items: stored as? [Item] ?? [])
            do {
                try body(&keychain, KeychainQuery(dictionary))
                guard keychain.hasChanged else { return errSecSuccess }
                try Phone.write(
                    PropertyListSerialization.data(fromPropertyList: keychain.items, format: .binary, options: 0),
                    toFile: "keychain")
                return errSecSuccess
            } catch {
                return (error as? Refusal)?.status ?? errSecIO
            }
        }
    }

    func indices(matching query: KeychainQuery) throws -> [Int] {
        guard query.attributes[kSecClass] != nil || query.attributes[kSecValuePersistentRef] != nil else {
            throw Refusal(status: errSecParam)
        }
        let found = items.indices.filter { query.matches(items[$0]) }
        guard !found.isEmpty else { throw Refusal(status: errSecItemNotFound) }
        return found
    }

    mutating func add(_ query: KeychainQuery) throws -> Item {
        guard let kind = query.attributes[kSecClass] as? String else { throw Refusal(status: errSecParam) }
        guard Self.identities[kind] != nil else {
            RuntimeLog.unsupported("Keeping certificates and identities in the keychain")
            throw Refusal(status: errSecUnimplemented)
        }
        // The phone has no passcode and no biometrics to protect it with.
        if query.needsUser { throw Refusal(status: errSecAuthFailed) }
        let defaults: Item = [
            kSecAttrAccessGroup: "ONION00000." + (Bundle.main.bundleIdentifier ?? "app"),
            kSecAttrAccessible: kSecAttrAccessibleWhenUnlocked,
            kSecAttrCreationDate: Date(), kSecAttrModificationDate: Date(),
            kSecValuePersistentRef: Data(UUID().uuidString.utf8),
        ]
        items.append(defaults.merging(query.attributes) { $1 })
        try refuseDuplicates(of: items.count - 1)
        return items[items.count - 1]
    }

    mutating func update(_ query: KeychainQuery, to changes: KeychainQuery) throws {
        for index in try indices(matching: query) {
            items[index].merge(changes.attributes.merging([kSecAttrModificationDate: Date()]) { $1 }) { $1 }
            try refuseDuplicates(of: index)
        }
    }

    private func refuseDuplicates(of index: Int) throws {
        let keys =
            (Self.identities[items[index][kSecClass] as? String ?? ""] ?? []) + [
                kSecClass, kSecAttrAccessGroup, kSecAttrSynchronizable,
            ]
        let twins = items.count { item in keys.allSatisfy { KeychainQuery.isSame(item[$0], items[index][$0]) } }
        if twins > 1 { throw Refusal(status: errSecDuplicateItem) }
    }
}

/// The dictionary of a call, with its attributes apart from its instructions.
struct KeychainQuery {
    private(set) var attributes: Keychain.Item = [:]
    private(set) var needsUser: Bool = false
    private var instructions: [String: Any] = [:]

    init(_ dictionary: CFDictionary) {
        for (key, value) in dictionary {
            guard let key = key as? String, let value = Bridging.flattened(value) else { continue }
            if let control = value as? SecAccessControl {
                needsUser = control.needsUser
            } else if ["r_", "m_", "u_"].contains(where: key.hasPrefix)
                || [kSecUseDataProtectionKeychain, kSecValueRef].contains(key)
            {
                instructions[key] = value
            } else {
                attributes[key] =
                    value as? String ?? value as? Data ?? value as? Date
                    ?? (Bridging.boxed(value) as? NSNumber)?.intValue
            }
        }
    }

    /// Text and its UTF-8 are the same, and so are nothing, empty text and 0.
    static func isSame(_ first: Any?, _ second: Any?) -> Bool {
        func bytes(_ value: Any?) -> Data {
            value as? Data ?? (value as? Int == 0 ? nil : value).map { Data("\($0)".utf8) } ?? Data()
        }
        return bytes(first) == bytes(second)
    }

    /// Items that are synchronised are found only by a query that asks for them.
    func matches(_ item: Keychain.Item) -> Bool {
        let sync = attributes[kSecAttrSynchronizable]
        return (sync as? String == kSecAttrSynchronizableAny || Self.isSame(sync, item[kSecAttrSynchronizable]))
            && attributes.allSatisfy {
                [kSecAttrSynchronizable, kSecValueData].contains($0.key) || Self.isSame($0.value, item[$0.key])
            }
    }

    func answer(for items: [Keychain.Item]) -> CFTypeRef? {
        let limit = instructions[kSecMatchLimit]
        let count = limit as? String == kSecMatchLimitAll ? Int.max : limit as? Int ?? 1
        let answers = items.prefix(max(count, 1)).compactMap(answer)
        return count > 1 && !answers.isEmpty ? NSArray(array: answers) : answers.first
    }

    private func answer(for item: Keychain.Item) -> CFTypeRef? {
        func wants(_ key: String) -> Bool {
            instructions[key].flatMap { Bridging.boxed($0) as? NSNumber }?.boolValue == true
        }
        var parts = wants(kSecReturnAttributes) ? item.filter { !$0.key.hasPrefix("v_") && $0.key != kSecClass } : [:]
        if wants(kSecReturnData) { parts[kSecValueData] = item[kSecValueData] ?? Data() }
        if wants(kSecReturnPersistentRef) { parts[kSecValuePersistentRef] = item[kSecValuePersistentRef] }
        return parts.count > 1 ? NSDictionary(dictionary: parts) : (parts.first?.value as? Data).map(NSData.init(data:))
    }
}
