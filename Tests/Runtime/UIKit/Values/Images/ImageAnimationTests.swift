import OnionTesting
import Testing
import UIKit

@MainActor
struct ImageAnimationTests {
    private let device = TestDevice()
    private let view = UIImageView(image: Self.image(.blue))

    init() { view.animationImages = [Self.image(.red), Self.image(.green)] }

    private static func image(_ color: UIColor) -> UIImage {
        UIGraphicsImageRenderer(size: CGSize(width: 10, height: 10)).image { context in
            color.setFill()
            context.fill(context.format.bounds)
        }
    }

    private func color(after seconds: Double) -> String {
        device.advance(by: seconds)
        return DrawnContent(of: view)[5, 5]
    }

    @Test func `the images share the duration, and the still image returns after the last repeat`() {
        view.animationDuration = 1
        view.animationRepeatCount = 2
        view.startAnimating()
        #expect([0.25, 0.5, 0.5, 0.5, 0.5].map(color) == ["red", "green", "red", "green", "blue"])
        view.animationRepeatCount = 0
        #expect(!view.isAnimating)
    }

    @Test func `by default it plays 30 images a second until it is stopped`() {
        view.startAnimating()
        #expect([10.01, 1.0 / 30].map(color) == ["red", "green"])
        view.stopAnimating()
        #expect(color(after: 0) == "blue")
    }

    @Test func `without images there is no animation`() {
        view.animationImages = nil
        view.startAnimating()
        #expect(!view.isAnimating)
    }
}
