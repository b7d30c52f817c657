// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

import OnionCrypto

public typealias CC_LONG = UInt32

/// What it is given is kept, and hashed at the end.
public struct CCDigestContext {
    fileprivate var input: [UInt8] = []

    public init() {}
}

public typealias CC_MD5_CTX = CCDigestContext
public typealias CC_SHA1_CTX = CCDigestContext
public typealias CC_SHA256_CTX = CCDigestContext
public typealias CC_SHA512_CTX = CCDigestContext

public let CC_MD5_DIGEST_LENGTH: Int32 = 16
public let CC_MD5_BLOCK_BYTES: Int32 = 64
public let CC_SHA1_DIGEST_LENGTH: Int32 = 20
public let CC_SHA1_BLOCK_BYTES: Int32 = 64
public let CC_SHA224_DIGEST_LENGTH: Int32 = 28
public let CC_SHA224_BLOCK_BYTES: Int32 = 64
public let CC_SHA256_DIGEST_LENGTH: Int32 = 32
public let CC_SHA256_BLOCK_BYTES: Int32 = 64
public let CC_SHA384_DIGEST_LENGTH: Int32 = 48
public let CC_SHA384_BLOCK_BYTES: Int32 = 128
public let CC_SHA512_DIGEST_LENGTH: Int32 = 64
public let CC_SHA512_BLOCK_BYTES: Int32 = 128

@discardableResult
public func CC_MD5(_ data: UnsafeRawPointer!, _ len: CC_LONG, _ md: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    put(OpenSSL.digest("MD5", of: bytes(data, Int(len))), into: md)
    return md
}

@discardableResult
public func CC_MD5_Init(_ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 { start(c) }

@discardableResult
public func CC_MD5_Update(_ c: UnsafeMutablePointer<CCDigestContext>!, _ data: UnsafeRawPointer!, _ len: CC_LONG)
    -> Int32
{ add(bytes(data, Int(len)), to: c) }

@discardableResult
public func CC_MD5_Final(_ md: UnsafeMutablePointer<UInt8>!, _ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 {
    finish("MD5", c, into: md)
}

@discardableResult
public func CC_SHA1(_ data: UnsafeRawPointer!, _ len: CC_LONG, _ md: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    put(OpenSSL.digest("SHA1", of: bytes(data, Int(len))), into: md)
    return md
}

@discardableResult
public func CC_SHA1_Init(_ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 { start(c) }

@discardableResult
public func CC_SHA1_Update(_ c: UnsafeMutablePointer<CCDigestContext>!, _ data: UnsafeRawPointer!, _ len: CC_LONG)
    -> Int32
{ add(bytes(data, Int(len)), to: c) }

@discardableResult
public func CC_SHA1_Final(_ md: UnsafeMutablePointer<UInt8>!, _ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 {
    finish("SHA1", c, into: md)
}

@discardableResult
public func CC_SHA224(_ data: UnsafeRawPointer!, _ len: CC_LONG, _ md: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    put(OpenSSL.digest("SHA224", of: bytes(data, Int(len))), into: md)
    return md
}

@discardableResult
public func CC_SHA224_Init(_ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 { start(c) }

@discardableResult
public func CC_SHA224_Update(_ c: UnsafeMutablePointer<CCDigestContext>!, _ data: UnsafeRawPointer!, _ len: CC_LONG)
    -> Int32
{ add(bytes(data, Int(len)), to: c) }

@discardableResult
public func CC_SHA224_Final(_ md: UnsafeMutablePointer<UInt8>!, _ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 {
    finish("SHA224", c, into: md)
}

@discardableResult
public func CC_SHA256(_ data: UnsafeRawPointer!, _ len: CC_LONG, _ md: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    put(OpenSSL.digest("SHA256", of: bytes(data, Int(len))), into: md)
    return md
}

@discardableResult
public func CC_SHA256_Init(_ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 { start(c) }

@discardableResult
public func CC_SHA256_Update(_ c: UnsafeMutablePointer<CCDigestContext>!, _ data: UnsafeRawPointer!, _ len: CC_LONG)
    -> Int32
{ add(bytes(data, Int(len)), to: c) }

@discardableResult
public func CC_SHA256_Final(_ md: UnsafeMutablePointer<UInt8>!, _ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 {
    finish("SHA256", c, into: md)
}

@discardableResult
public func CC_SHA384(_ data: UnsafeRawPointer!, _ len: CC_LONG, _ md: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    put(OpenSSL.digest("SHA384", of: bytes(data, Int(len))), into: md)
    return md
}

@discardableResult
public func CC_SHA384_Init(_ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 { start(c) }

@discardableResult
public func CC_SHA384_Update(_ c: UnsafeMutablePointer<CCDigestContext>!, _ data: UnsafeRawPointer!, _ len: CC_LONG)
    -> Int32
{ add(bytes(data, Int(len)), to: c) }

@discardableResult
public func CC_SHA384_Final(_ md: UnsafeMutablePointer<UInt8>!, _ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 {
    finish("SHA384", c, into: md)
}

@discardableResult
public func CC_SHA512(_ data: UnsafeRawPointer!, _ len: CC_LONG, _ md: UnsafeMutablePointer<UInt8>!)
    -> UnsafeMutablePointer<UInt8>!
{
    put(OpenSSL.digest("SHA512", of: bytes(data, Int(len))), into: md)
    return md
}

@discardableResult
public func CC_SHA512_Init(_ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 { start(c) }

@discardableResult
public func CC_SHA512_Update(_ c: UnsafeMutablePointer<CCDigestContext>!, _ data: UnsafeRawPointer!, _ len: CC_LONG)
    -> Int32
{ add(bytes(data, Int(len)), to: c) }

@discardableResult
public func CC_SHA512_Final(_ md: UnsafeMutablePointer<UInt8>!, _ c: UnsafeMutablePointer<CCDigestContext>!) -> Int32 {
    finish("SHA512", c, into: md)
}

/// The memory may be fresh from `allocate`, so what it holds is not released.
private func start(_ context: UnsafeMutablePointer<CCDigestContext>) -> Int32 {
    context.initialize(to: CCDigestContext())
    return 1
}

private func add(_ input: [UInt8], to context: UnsafeMutablePointer<CCDigestContext>) -> Int32 {
    context.pointee.input += input
    return 1
}

private func finish(
    _ hash: String, _ context: UnsafeMutablePointer<CCDigestContext>, into result: UnsafeMutableRawPointer
) -> Int32 {
    put(OpenSSL.digest(hash, of: exchange(&context.pointee.input, with: [])), into: result)
    return 1
}

func bytes(_ start: UnsafeRawPointer?, _ count: Int) -> [UInt8] {
    start.map { Array(UnsafeRawBufferPointer(start: $0, count: count)) } ?? []
}
func put(_ bytes: [UInt8], into result: UnsafeMutableRawPointer) {
    result.copyMemory(from: bytes, byteCount: bytes.count)
}
