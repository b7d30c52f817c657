import OnionCrypto

public enum Curve25519 {
    public enum Signing {
        public struct PublicKey: Sendable {
            public let rawRepresentation: Data

            public init<D: ContiguousBytes>(rawRepresentation: D) throws {
                self.rawRepresentation = try keyBytes(rawRepresentation)
            }
            fileprivate init(of secret: Data) {
                rawRepresentation = Data(OpenSSL.publicKey("ED25519", of: Array(secret)) ?? [])
            }

            public func isValidSignature(_ signature: some DataProtocol, for data: some DataProtocol) -> Bool {
                OpenSSL.verify(Array(signature), of: Array(data), with: Array(rawRepresentation))
            }
        }

        public struct PrivateKey: Sendable {
            public let rawRepresentation: Data

            public init() { rawRepresentation = Data([UInt8].random(count: 32)) }
            public init<D: ContiguousBytes>(rawRepresentation: D) throws {
                self.rawRepresentation = try keyBytes(rawRepresentation)
            }

            public var publicKey: PublicKey { PublicKey(of: rawRepresentation) }

            public func signature(for data: some DataProtocol) throws -> Data {
                guard let signature = OpenSSL.sign(Array(data), with: Array(rawRepresentation)) else {
                    throw CryptoKitError.invalidParameter
                }
                return Data(signature)
            }
        }
    }

    public enum KeyAgreement {
        public struct PublicKey: Sendable {
            public let rawRepresentation: Data

            public init<D: ContiguousBytes>(rawRepresentation: D) throws {
                self.rawRepresentation = try keyBytes(rawRepresentation)
            }
            fileprivate init(of secret: Data) {
                rawRepresentation = Data(OpenSSL.publicKey("X25519", of: Array(secret)) ?? [])
            }
        }

        public struct PrivateKey: Sendable {
            public let rawRepresentation: Data

            public init() { rawRepresentation = Data([UInt8].random(count: 32)) }
            public init<D: ContiguousBytes>(rawRepresentation: D) throws {
                self.rawRepresentation = try keyBytes(rawRepresentation)
            }

            public var publicKey: PublicKey { PublicKey(of: rawRepresentation) }

            public func sharedSecretFromKeyAgreement(with publicKeyShare: PublicKey) throws -> SharedSecret {
                guard let bytes = OpenSSL.agree(Array(rawRepresentation), with: Array(publicKeyShare.rawRepresentation))
                else { throw CryptoKitError.invalidParameter }
                return SharedSecret(bytes: bytes)
            }
        }
    }
}

public struct SharedSecret: ContiguousBytes, Hashable, Sendable {
    fileprivate let bytes: [UInt8]

    public func withUnsafeBytes<R>(_ body: (UnsafeRawBufferPointer) throws -> R) rethrows -> R {
        try bytes.withUnsafeBytes(body)
    }

    public func hkdfDerivedSymmetricKey<H: HashFunction>(
        using hashFunction: H.Type, salt: some DataProtocol, sharedInfo: some DataProtocol, outputByteCount: Int
    ) -> SymmetricKey {
        HKDF<H>.deriveKey(
            inputKeyMaterial: SymmetricKey(data: bytes), salt: salt, info: sharedInfo, outputByteCount: outputByteCount)
    }
}

public enum SecureEnclave {
    public static var isAvailable: Bool { false }
}

private func keyBytes(_ given: some ContiguousBytes) throws -> Data {
    guard given.byteArray.count == 32 else { throw CryptoKitError.incorrectKeySize }
    return Data(given.byteArray)
}
