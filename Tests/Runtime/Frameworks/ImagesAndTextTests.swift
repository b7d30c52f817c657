import CoreImage
import CoreText
import OnionDrawing
import Testing
import UIKit

@MainActor
struct ImagesAndTextTests {
    let red = CIImage(color: CIColor(red: 1, green: 0, blue: 0)).cropped(to: CGRect(x: 0, y: 0, width: 40, height: 20))

    func pixels(_ image: CIImage?, in rect: CGRect? = nil) throws -> CGImage {
        let image = try #require(image)
        return try #require(CIContext().createCGImage(image, from: rect ?? image.extent))
    }

    @Test(arguments: ["public.png", "public.jpeg"])
    func `a written image is read back, and its thumbnail keeps its shape`(type: String) throws {
        let data = NSMutableData()
        let destination = try #require(CGImageDestinationCreateWithData(data, type, 1, nil))
        CGImageDestinationAddImage(destination, try pixels(red), nil)
        #expect(CGImageDestinationFinalize(destination))
        let source = try #require(CGImageSourceCreateWithData(data, nil))
        #expect(CGImageSourceGetType(source) == type && CGImageSourceGetCount(source) == 1)
        #expect(CGImageSourceCopyPropertiesAtIndex(source, 0, nil)?[kCGImagePropertyPixelWidth] as? Int == 40)
        let small = try #require(
            CGImageSourceCreateThumbnailAtIndex(source, 0, [kCGImageSourceThumbnailMaxPixelSize: 10]))
        #expect(small.width == 10 && small.height == 5 && small.bitmap[5, 2].red > 250)
        #expect(
            UIImage(cgImage: try pixels(red)).preparingThumbnail(of: CGSize(width: 10, height: 10))?.size
                == CGSize(width: 10, height: 5))
    }

    @Test func `a GIF gives each frame with its time, and a damaged file none`() throws {
        // One pixel, with red and blue in its palette. The three-bit codes are "clear", the colour and "end".
        func frame(color: UInt8, hundredths: UInt8) -> [UInt8] {
            [0x21, 0xF9, 4, 0, hundredths, 0, 0, 0, 0x2C, 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 2, 0x44 | color << 3, 1, 0]
        }
        let header: [UInt8] = Array("GIF89a".utf8) + [1, 0, 1, 0, 0x80, 0, 0, 255, 0, 0, 0, 0, 255]
        let bytes = header + frame(color: 0, hundredths: 20) + frame(color: 1, hundredths: 50) + [0x3B]
        let source = try #require(CGImageSourceCreateWithData(NSData(data: Data(bytes)), nil))
        #expect(CGImageSourceGetCount(source) == 2)
        #expect(CGImageSourceCreateImageAtIndex(source, 1, nil)?.bitmap[0, 0] == Bitmap.Pixel(0, 0, 255))
        let timing =
            CGImageSourceCopyPropertiesAtIndex(source, 1, nil)?[kCGImagePropertyGIFDictionary] as? [String: Any]
        #expect(timing?[kCGImagePropertyGIFDelayTime] as? Double == 0.5)
        let damaged = try #require(CGImageSourceCreateWithData(NSData(data: Data(bytes.prefix(9))), nil))
        #expect(CGImageSourceGetCount(damaged) == 0 && CGImageSourceCreateImageAtIndex(damaged, 0, nil) == nil)
    }

    @Test func `a QR code has its three finder squares, and stays sharp when enlarged`() throws {
        let filter = try #require(CIFilter(name: "CIQRCodeGenerator"))
        filter.setValue(Data("onion".utf8), forKey: "inputMessage")
        let code = try pixels(filter.outputImage?.transformed(by: CGAffineTransform(scaleX: 4, y: 4))).bitmap
        #expect(code.width == 23 * 4)
        for (left, top) in [(0, 0), (14, 0), (0, 14)] {
            let across = (0..<36).map { code[left * 4 + $0, (top + 4) * 4].red }
            #expect(across == [255, 0, 255, 0, 0, 0, 255, 0, 255].flatMap { Array(repeating: $0, count: 4) })
        }
    }

    @Test func `a blur fades past the edges, unless they are clamped`() throws {
        let blurred = red.applyingFilter("CIGaussianBlur", parameters: [kCIInputRadiusKey: 2])
        #expect(blurred.extent == CGRect(x: -6, y: -6, width: 52, height: 32))
        #expect((130...180).contains(try pixels(blurred, in: red.extent).bitmap[0, 10].alpha))
        let clamped = red.clampedToExtent().applyingGaussianBlur(sigma: 2)
        #expect(try pixels(clamped, in: red.extent).bitmap[0, 0] == Bitmap.Pixel(255, 0, 0))
        #expect(try pixels(red.applyingFilter("CIColorInvert")).bitmap[0, 0] == Bitmap.Pixel(0, 255, 255))
    }

    @Test func `a line is drawn above its baseline, and a frame holds the lines that fit`() throws {
        let font = CTFontCreateWithName("Helvetica", 40, nil)
        let context = try #require(
            CGContext(
                data: nil, width: 60, height: 100, bitsPerComponent: 8, bytesPerRow: 0,
                space: CGColorSpaceCreateDeviceRGB(),
                bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue))
        context.textPosition = CGPoint(x: 0, y: 20)
        CTLineDraw(
            CTLineCreateWithAttributedString(NSAttributedString(string: "H", attributes: [.font: font])), context)
        let picture = try #require(context.makeImage()).bitmap
        let inked = (0..<100).filter { y in (0..<60).contains { picture[$0, y].alpha > 128 } }
        #expect(inked.last == 79 && abs(CGFloat(inked.count) - CTFontGetCapHeight(font)) < 2)
        let setter = CTFramesetterCreateWithAttributedString(
            NSAttributedString(string: "A\nB\nC", attributes: [.font: font]))
        let box = CGPath(rect: CGRect(x: 0, y: 0, width: 100, height: font.lineHeight * 2.5), transform: nil)
        #expect(CTFrameGetVisibleStringRange(CTFramesetterCreateFrame(setter, CFRange(), box, nil)).length == 4)
    }
}
