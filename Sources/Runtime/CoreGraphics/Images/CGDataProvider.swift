import OnionDrawing
import OnionFoundation

public enum CGColorRenderingIntent: Int32, Sendable {
    case defaultIntent, absoluteColorimetric, relativeColorimetric, perceptual, saturation
}

/// Bytes to make an image from.
public final class CGDataProvider: Sendable {
    private let bytes: Data

    public init?(data: CFData) { bytes = Data(referencing: data) }

    public init?(url: CFURL) {
        guard let file = URL(string: url.absoluteString), file.isFileURL, let contents = try? Data(contentsOf: file)
        else { return nil }
        bytes = contents
    }

    public convenience init?(filename: UnsafePointer<CChar>) {
        self.init(url: NSURL(fileURLWithPath: String(cString: filename)))
    }

    public var data: CFData? { NSData(data: bytes) }

    fileprivate func decoded(startingWith signature: [UInt8]) -> Bitmap? {
        bytes.starts(with: signature) ? try? Bitmap.decode([UInt8](bytes)) : nil
    }

    fileprivate func bitmap(width: Int, height: Int, bytesPerRow: Int, layout: PixelMemory.Layout) -> Bitmap? {
        guard let bitmap = Bitmap(width: width, height: height), bytesPerRow >= width * 4,
            bytes.count / bytesPerRow >= height
        else { return nil }
        var copy = bytes
        copy.withUnsafeMutableBytes {
            PixelMemory($0.baseAddress, layout: layout, bytesPerRow: bytesPerRow).copy(to: bitmap)
        }
        return bitmap
    }
}

extension CGImage {
    public convenience init?(
        pngDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        guard let bitmap = source.decoded(startingWith: [0x89, 0x50]) else { return nil }
        self.init(bitmap)
    }

    public convenience init?(
        jpegDataProviderSource source: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        guard let bitmap = source.decoded(startingWith: [0xFF, 0xD8]) else { return nil }
        self.init(bitmap)
    }

    public convenience init?(
        width: Int, height: Int, bitsPerComponent: Int, bitsPerPixel: Int, bytesPerRow: Int, space: CGColorSpace,
        bitmapInfo: CGBitmapInfo, provider: CGDataProvider, decode: UnsafePointer<CGFloat>?, shouldInterpolate: Bool,
        intent: CGColorRenderingIntent
    ) {
        guard bitsPerComponent == 8, bitsPerPixel == 32, space.model == .rgb, decode == nil,
            let layout = PixelMemory.Layout(bitmapInfo.rawValue)
        else {
            RuntimeLog.unsupported("An image of pixels other than 8-bit RGB with premultiplied or skipped alpha")
            return nil
        }
        guard let bitmap = provider.bitmap(width: width, height: height, bytesPerRow: bytesPerRow, layout: layout)
        else { return nil }
        self.init(bitmap)
    }

    public var decode: UnsafePointer<CGFloat>? { nil }
    public var shouldInterpolate: Bool { true }
    public var renderingIntent: CGColorRenderingIntent { .defaultIntent }
    public var alphaInfo: CGImageAlphaInfo { .premultipliedLast }
    public var bitmapInfo: CGBitmapInfo { CGBitmapInfo(rawValue: alphaInfo.rawValue) }

    /// Red, green, blue and alpha, a byte each, which is how apps that read a pixel expect a decoded file.
    public var dataProvider: CGDataProvider? {
        guard let layout = PixelMemory.Layout(bitmapInfo.rawValue) else { return nil }
        let words = bitmap.withWords { $0.map(layout.encode) }
        return words.withUnsafeBytes { CGDataProvider(data: NSData(bytes: $0.baseAddress, length: $0.count)) }
    }
}
