import OnionTesting
import Testing
import UIKit

@MainActor
struct ImageDataTests {
    private let phone = TestDevice("iphone-14")

    private func square(_ color: UIColor) -> UIImage {
        UIGraphicsImageRenderer(size: CGSize(width: 8, height: 8)).image { context in
            color.setFill()
            context.fill(CGRect(x: 0, y: 0, width: 8, height: 8))
        }
    }

    private func firstPixel(of image: UIImage?) throws -> [UInt8] {
        let data = try #require(image?.cgImage?.dataProvider?.data)
        return withExtendedLifetime(data) { Array(UnsafeBufferPointer(start: CFDataGetBytePtr(data), count: 4)) }
    }

    @Test func `a JPEG has white where the picture was clear`() throws {
        let data = try #require(square(UIColor.red.withAlphaComponent(0.5)).jpegData(compressionQuality: 1))
        let pixel = try firstPixel(of: UIImage(data: data))
        #expect(
            data.starts(with: [0xFF, 0xD8]) && zip(pixel, [255, 127, 127, 255]).allSatisfy { abs(Int($0) - $1) <= 2 })
    }

    @Test func `an image follows the variants that are registered with its asset`() throws {
        let light = square(.red)
        light.imageAsset?.register(square(.blue), with: UITraitCollection(userInterfaceStyle: .dark))
        #expect(
            try firstPixel(of: light.imageAsset?.image(with: UITraitCollection(userInterfaceStyle: .dark))) == [
                0, 0, 255, 255,
            ])
        #expect(
            try firstPixel(of: light.imageAsset?.image(with: UITraitCollection(userInterfaceStyle: .light))) == [
                255, 0, 0, 255,
            ])
    }
}
