import OnionCrypto

public protocol Digest: Hashable, Sequence<UInt8>, ContiguousBytes, CustomStringConvertible, Sendable {
    static var byteCount: Int { get }
}

extension Digest {
    public func makeIterator() -> Array<UInt8>.Iterator { byteArray.makeIterator() }
    public static func == <D: DataProtocol>(lhs: Self, rhs: D) -> Bool { OpenSSL.areEqual(lhs.byteArray, Array(rhs)) }
}

public protocol HashFunction: Sendable {
    associatedtype Digest: CryptoKit.Digest

    /// OpenSSL's name for it.
    static var algorithm: String { get }
    static var blockByteCount: Int { get }

    init()
    mutating func update(bufferPointer: UnsafeRawBufferPointer)
    func finalize() -> Digest
}

extension HashFunction {
    public static func hash<D: DataProtocol>(data: D) -> Digest {
        var function = Self()
        function.update(data: data)
        return function.finalize()
    }

    public mutating func update<D: DataProtocol>(data: D) {
        for region in data.regions { region.withUnsafeBytes { update(bufferPointer: $0) } }
    }
}

public struct SHA256Digest: Digest {
    public static var byteCount: Int { 32 }
    fileprivate let bytes: [UInt8]

    public var description: String { "SHA256 digest: " + bytes.hexadecimal }
    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
        try bytes.withUnsafeBytes(body)
    }
}

/// What it is given is kept, and hashed at the end.
public struct SHA256: HashFunction {
    public static var algorithm: String { "SHA256" }
    public static var byteCount: Int { 32 }
    public static var blockByteCount: Int { 64 }
    public typealias Digest = SHA256Digest
    private var input: [UInt8] = []

    public init() {}
    public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
    public func finalize() -> Digest { Digest(bytes: OpenSSL.digest(Self.algorithm, of: input)) }
}

public struct SHA384Digest: Digest {
    public static var byteCount: Int { 48 }
    fileprivate let bytes: [UInt8]

    public var description: String { "SHA384 digest: " + bytes.hexadecimal }
    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
        try bytes.withUnsafeBytes(body)
    }
}

/// What it is given is kept, and hashed at the end.
public struct SHA384: HashFunction {
    public static var algorithm: String { "SHA384" }
    public static var byteCount: Int { 48 }
    public static var blockByteCount: Int { 128 }
    public typealias Digest = SHA384Digest
    private var input: [UInt8] = []

    public init() {}
    public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
    public func finalize() -> Digest { Digest(bytes: OpenSSL.digest(Self.algorithm, of: input)) }
}

public struct SHA512Digest: Digest {
    public static var byteCount: Int { 64 }
    fileprivate let bytes: [UInt8]

    public var description: String { "SHA512 digest: " + bytes.hexadecimal }
    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
        try bytes.withUnsafeBytes(body)
    }
}

/// What it is given is kept, and hashed at the end.
public struct SHA512: HashFunction {
    public static var algorithm: String { "SHA512" }
    public static var byteCount: Int { 64 }
    public static var blockByteCount: Int { 128 }
    public typealias Digest = SHA512Digest
    private var input: [UInt8] = []

    public init() {}
    public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
    public func finalize() -> Digest { Digest(bytes: OpenSSL.digest(Self.algorithm, of: input)) }
}

public enum Insecure {
    public struct SHA1Digest: Digest {
        public static var byteCount: Int { 20 }
        fileprivate let bytes: [UInt8]

        public var description: String { "SHA1 digest: " + bytes.hexadecimal }
        public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
            try bytes.withUnsafeBytes(body)
        }
    }

    /// What it is given is kept, and hashed at the end.
    public struct SHA1: HashFunction {
        public static var algorithm: String { "SHA1" }
        public static var byteCount: Int { 20 }
        public static var blockByteCount: Int { 64 }
        public typealias Digest = SHA1Digest
        private var input: [UInt8] = []

        public init() {}
        public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
        public func finalize() -> Digest { Digest(bytes: OpenSSL.digest(Self.algorithm, of: input)) }
    }

    public struct MD5Digest: Digest {
        public static var byteCount: Int { 16 }
        fileprivate let bytes: [UInt8]

        public var description: String { "MD5 digest: " + bytes.hexadecimal }
        public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
            try bytes.withUnsafeBytes(body)
        }
    }

    /// What it is given is kept, and hashed at the end.
    public struct MD5: HashFunction {
        public static var algorithm: String { "MD5" }
        public static var byteCount: Int { 16 }
        public static var blockByteCount: Int { 64 }
        public typealias Digest = MD5Digest
        private var input: [UInt8] = []

        public init() {}
        public mutating func update(bufferPointer: UnsafeRawBufferPointer) { input += bufferPointer }
        public func finalize() -> Digest { Digest(bytes: OpenSSL.digest(Self.algorithm, of: input)) }
    }
}

extension ContiguousBytes {
    var byteArray: [UInt8] { withUnsafeBytes { Array($0) } }
}

extension [UInt8] {
    var hexadecimal: String { map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined() }

    static func random(count: Int) -> [UInt8] { (0..<count).map { _ in .random(in: .min ... .max) } }
}
