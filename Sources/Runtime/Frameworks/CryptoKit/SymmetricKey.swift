import OnionCrypto

public enum CryptoKitError: Error, Hashable {
    case incorrectKeySize, incorrectParameterSize, authenticationFailure, invalidParameter
    case underlyingCoreCryptoError(error: Int32)
}

public struct SymmetricKeySize: Sendable {
    public static var bits128: Self { Self(bitCount: 128) }
    public static var bits192: Self { Self(bitCount: 192) }
    public static var bits256: Self { Self(bitCount: 256) }

    public let bitCount: Int

    public init(bitCount: Int) {
        precondition(bitCount > 0 && bitCount.isMultiple(of: 8), "A key has a whole number of bytes")
        self.bitCount = bitCount
    }
}

public struct SymmetricKey: ContiguousBytes, Equatable, Sendable {
    let bytes: [UInt8]

    public init(size: SymmetricKeySize) { bytes = .random(count: size.bitCount / 8) }
    public init<D: ContiguousBytes>(data: D) { bytes = data.byteArray }

    public var bitCount: Int { bytes.count * 8 }
    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
        try bytes.withUnsafeBytes(body)
    }
    public static func == (lhs: Self, rhs: Self) -> Bool { OpenSSL.areEqual(lhs.bytes, rhs.bytes) }
}

public struct HashedAuthenticationCode<H: HashFunction>: Hashable, Sequence, ContiguousBytes, CustomStringConvertible,
    Sendable
{
    fileprivate let bytes: [UInt8]

    public var byteCount: Int { bytes.count }
    public var description: String { "HMAC with \(H.self): " + bytes.hexadecimal }
    public func makeIterator() -> Array<UInt8>.Iterator { bytes.makeIterator() }
    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
        try bytes.withUnsafeBytes(body)
    }
}

public struct HMAC<H: HashFunction>: Sendable {
    public typealias Key = SymmetricKey
    public typealias MAC = HashedAuthenticationCode<H>

    private let key: SymmetricKey
    private var input: [UInt8] = []

    public init(key: SymmetricKey) { self.key = key }

    public static func authenticationCode<D: DataProtocol>(for data: D, using key: SymmetricKey) -> MAC {
        MAC(bytes: OpenSSL.hmac(H.algorithm, key: key.bytes, of: data))
    }

    public static func isValidAuthenticationCode<C: ContiguousBytes, D: DataProtocol>(
        _ code: C, authenticating data: D, using key: SymmetricKey
    ) -> Bool {
        OpenSSL.areEqual(code.byteArray, authenticationCode(for: data, using: key).bytes)
    }

    public mutating func update<D: DataProtocol>(data: D) { input += data }
    public func finalize() -> MAC { Self.authenticationCode(for: input, using: key) }
}

public struct HKDF<H: HashFunction>: Sendable {
    public static func deriveKey(
        inputKeyMaterial: SymmetricKey, salt: some DataProtocol = Data(), info: some DataProtocol = Data(),
        outputByteCount: Int
    ) -> SymmetricKey {
        guard
            let key = OpenSSL.hkdf(
                H.algorithm, key: inputKeyMaterial.bytes, salt: Array(salt), info: Array(info), count: outputByteCount)
        else {
            preconditionFailure("HKDF cannot derive \(outputByteCount) bytes from this key")
        }
        return SymmetricKey(data: key)
    }
}
