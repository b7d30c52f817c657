// swift-format-ignore-file: AlwaysUseLowerCamelCase

import OnionDrawing

public enum CGImageSourceStatus: Int32, Sendable {
    case statusUnexpectedEOF = -5
    case statusInvalidData, statusUnknownType, statusReadingHeader, statusIncomplete, statusComplete
}

/// The frames of a PNG, JPEG, GIF or BMP file. They are already upright, so none states an orientation.
public final class CGImageSource: @unchecked Sendable {
    fileprivate typealias Frame = (bitmap: Bitmap, seconds: Double)

    private let lock: NSLock = NSLock()
    private var stored: (bytes: [UInt8], isFinal: Bool)
    private var decoded: [Frame]?

    fileprivate init(_ data: Data, isFinal: Bool = true) { stored = ([UInt8](data), isFinal) }

    fileprivate var file: (bytes: [UInt8], isFinal: Bool) {
        get { lock.withLock { stored } }
        set { lock.withLock { (stored, decoded) = (newValue, nil) } }
    }

    fileprivate var frames: [Frame] {
        lock.withLock {
            do throws(PictureError) {
                if decoded == nil, stored.isFinal { decoded = try Bitmap.decodeFrames(stored.bytes) }
            } catch {
                if error.isOurs { RuntimeLog.warn("An image cannot be read: \(error)") }
                decoded = []
            }
            return decoded ?? []
        }
    }

    fileprivate subscript(index: Int) -> Frame? { frames.indices.contains(index) ? frames[index] : nil }
}

public func CGImageSourceCreateWithData(_ data: CFData, _ options: CFDictionary?) -> CGImageSource? {
    CGImageSource(Data(referencing: data))
}

public func CGImageSourceCreateWithDataProvider(_ provider: CGDataProvider, _ options: CFDictionary?) -> CGImageSource?
{
    provider.data.flatMap { CGImageSourceCreateWithData($0, options) }
}

public func CGImageSourceCreateWithURL(_ url: CFURL, _ options: CFDictionary?) -> CGImageSource? {
    CGDataProvider(url: url).flatMap { CGImageSourceCreateWithDataProvider($0, options) }
}

/// It has no image until its data is final.
public func CGImageSourceCreateIncremental(_ options: CFDictionary?) -> CGImageSource {
    CGImageSource(Data(), isFinal: false)
}

public func CGImageSourceUpdateData(_ isrc: CGImageSource, _ data: CFData, _ final: Bool) {
    isrc.file = ([UInt8](Data(referencing: data)), final)
}

public func CGImageSourceGetType(_ isrc: CGImageSource) -> CFString? { Bitmap.type(of: isrc.file.bytes) }
public func CGImageSourceGetCount(_ isrc: CGImageSource) -> Int { isrc.frames.count }
public func CGImageSourceGetPrimaryImageIndex(_ isrc: CGImageSource) -> Int { 0 }

public func CGImageSourceGetStatus(_ isrc: CGImageSource) -> CGImageSourceStatus {
    !isrc.file.isFinal ? .statusIncomplete : isrc.frames.isEmpty ? .statusInvalidData : .statusComplete
}

public func CGImageSourceGetStatusAtIndex(_ isrc: CGImageSource, _ index: Int) -> CGImageSourceStatus {
    CGImageSourceGetStatus(isrc)
}

public func CGImageSourceCreateImageAtIndex(_ isrc: CGImageSource, _ index: Int, _ options: CFDictionary?) -> CGImage? {
    isrc[index].map { CGImage($0.bitmap) }
}

public func CGImageSourceCreateThumbnailAtIndex(_ isrc: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CGImage?
{
    CGImageSourceCreateImageAtIndex(isrc, index, options)?.shrunk(
        to: options?.number(kCGImageSourceThumbnailMaxPixelSize))
}

public func CGImageSourceCopyProperties(_ isrc: CGImageSource, _ options: CFDictionary?) -> CFDictionary? {
    [kCGImagePropertyFileSize: NSNumber(value: isrc.file.bytes.count)]
}

public func CGImageSourceCopyPropertiesAtIndex(_ isrc: CGImageSource, _ index: Int, _ options: CFDictionary?)
    -> CFDictionary?
{
    guard let (bitmap, seconds) = isrc[index] else { return nil }
    var properties: CFDictionary = [
        kCGImagePropertyPixelWidth: NSNumber(value: bitmap.width),
        kCGImagePropertyPixelHeight: NSNumber(value: bitmap.height),
    ]
    if bitmap.withWords({ $0.contains { $0 < 0xFF00_0000 } }) {
        properties[kCGImagePropertyHasAlpha] = NSNumber(value: true)
    }
    if CGImageSourceGetType(isrc) == "com.compuserve.gif" {
        properties[kCGImagePropertyGIFDictionary] = [
            kCGImagePropertyGIFDelayTime: NSNumber(value: seconds <= 0.05 ? 0.1 : seconds),
            kCGImagePropertyGIFUnclampedDelayTime: NSNumber(value: seconds),
        ]
    }
    return properties
}

extension CFDictionary {
    func number(_ key: String) -> Double? { self[key].flatMap { Bridging.boxed($0) as? NSNumber }?.doubleValue }
}

extension CGImage {
    /// With no side longer than `limit`, if there is one.
    func shrunk(to limit: Double?) -> CGImage? {
        guard let limit, limit >= 1, limit < Double(max(width, height)) else { return self }
        let sides = [width, height].map { max(Int((Double($0) * limit / Double(max(width, height))).rounded()), 1) }
        guard let small = Bitmap(width: sides[0], height: sides[1]) else { return nil }
        Canvas(small).draw(bitmap, in: CGRect(x: 0, y: 0, width: small.width, height: small.height))
        return CGImage(small)
    }
}
