import CommonCrypto
import CryptoKit
import Foundation
import Testing

/// The expected bytes are those of Python's `hashlib` and of the `openssl` command.
struct CryptoTests {
    let text = Data("onion".utf8)
    let key = [UInt8](0..<16)

    func hex(_ bytes: some Sequence<UInt8>) -> String { bytes.map { String(format: "%02x", $0) }.joined() }

    @Test func `digests are the standard ones, whole or in pieces`() {
        #expect(hex(Insecure.MD5.hash(data: text)).hasPrefix("cf4c223235495269"))
        #expect(hex(Insecure.SHA1.hash(data: text)).hasPrefix("6ac8c09b23dfda5c"))
        #expect(hex(SHA384.hash(data: text)).hasPrefix("7b5f982d5c63c6e4"))
        #expect(hex(SHA512.hash(data: text)).hasPrefix("8ed9b8bdb6f40a35"))
        var hasher = SHA256()
        hasher.update(data: text.prefix(2))
        hasher.update(data: text.dropFirst(2))
        var digest = [UInt8](repeating: 0, count: Int(CC_SHA256_DIGEST_LENGTH))
        _ = CC_SHA256(Array(text), CC_LONG(text.count), &digest)
        #expect(hex(digest).hasPrefix("288971671685b8da") && hex(digest) == hex(hasher.finalize()))
    }

    @Test func `codes and derived keys are the standard ones`() {
        let secret = SymmetricKey(data: Data("key".utf8))
        #expect(hex(HMAC<SHA256>.authenticationCode(for: text, using: secret)).hasPrefix("31e2fda304c5217810ad9aa9"))
        let derived = HKDF<SHA256>.deriveKey(
            inputKeyMaterial: secret, salt: Data("salt".utf8), info: Data("info".utf8), outputByteCount: 16)
        #expect(derived.withUnsafeBytes { hex($0) } == "9ca0d662557439e3b83365f2da4626d3")
        var stretched = [UInt8](repeating: 0, count: 16)
        _ = CCKeyDerivationPBKDF(
            CCPBKDFAlgorithm(kCCPBKDF2), "secret", 6, Array("salt".utf8), 4,
            CCPseudoRandomAlgorithm(kCCPRFHmacAlgSHA256), 100, &stretched, 16)
        #expect(hex(stretched) == "a13497f38ea4d8c65daeb232d6b8a36d")
    }

    @Test func `a sealed box opens only with its key and unchanged`() throws {
        let secret = SymmetricKey(data: key)
        let box = try AES.GCM.seal(text, using: secret, nonce: AES.GCM.Nonce(data: Data(count: 12)))
        #expect(try hex(box.ciphertext) == "26b8ee3cf7" && AES.GCM.open(box, using: secret) == text)
        #expect(throws: CryptoKitError.self) { try AES.GCM.open(box, using: SymmetricKey(size: .bits128)) }
        let long = SymmetricKey(size: .bits256)
        var sealed = try ChaChaPoly.seal(text, using: long).combined
        #expect(try ChaChaPoly.open(ChaChaPoly.SealedBox(combined: sealed), using: long) == text)
        sealed[13] ^= 1
        #expect(throws: CryptoKitError.self) {
            try ChaChaPoly.open(ChaChaPoly.SealedBox(combined: sealed), using: long)
        }
    }

    @Test func `a block cipher pads, and refuses a buffer that is too small`() {
        var (output, count) = ([UInt8](repeating: 0, count: 16), 0)
        let statuses = [15, 16].map { room in
            CCCrypt(
                CCOperation(kCCEncrypt), CCAlgorithm(kCCAlgorithmAES), CCOptions(kCCOptionPKCS7Padding), key, 16, nil,
                Array(text), text.count, &output, room, &count)
        }
        #expect(statuses.map(Int.init) == [Int(kCCBufferTooSmall), Int(kCCSuccess)])
        #expect(count == 16 && hex(output) == "57d07e36e9b95d2b2a320b877070fbe8")
    }

    @Test func `a signature holds for its message alone, and two parties agree on a secret`() throws {
        let signer = Curve25519.Signing.PrivateKey()
        let signature = try signer.signature(for: text)
        #expect(signer.publicKey.isValidSignature(signature, for: text))
        #expect(!signer.publicKey.isValidSignature(signature, for: text + [0]))
        let (a, b) = (Curve25519.KeyAgreement.PrivateKey(), Curve25519.KeyAgreement.PrivateKey())
        #expect(
            try a.sharedSecretFromKeyAgreement(with: b.publicKey) == b.sharedSecretFromKeyAgreement(with: a.publicKey))
    }
}
