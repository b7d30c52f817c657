import OnionDrawing
import OnionTesting
import Testing
import UIKit

@testable import OnionSimulator

@MainActor
struct BlurTests {
    /// The green of a row across a screen that is black up to x 160 and white from there, under a light blur.
    func row(at y: Int, adjust: (UIVisualEffectView) -> Void = { _ in }) -> (_ x: Int) -> Int {
        let phone = TestDevice("iphone-se-1")
        let root = phone.show(UIViewController()).view!
        let (black, glass) = (UIView(), UIVisualEffectView(effect: UIBlurEffect(style: .light)))
        (root.backgroundColor, black.backgroundColor) = (.white, .black)
        black.frame = CGRect(x: 0, y: 0, width: 160, height: 568)
        glass.frame = CGRect(x: 0, y: 200, width: 320, height: 100)
        [black, glass].forEach(root.addSubview)
        adjust(glass)
        let bitmap = Screenshot.bitmap(of: phone.window)
        return { Int(bitmap[2 * $0, 2 * y].green) }
    }

    @Test(arguments: [0, 20] as [CGFloat])
    func `an edge behind glass becomes a slope, whether or not the glass is clipped`(radius: CGFloat) {
        let green = row(at: 250) { ($0.layer.cornerRadius, $0.clipsToBounds) = (radius, true) }
        // The veil is 30% of a grey of 0.97, so black shows as 74 and white as 253.
        #expect(abs(green(5) - 74) <= 2 && abs(green(315) - 253) <= 2 && abs(green(160) - 163) <= 5)
        #expect(green(130) > green(100) + 10 && green(190) < green(220) - 10)
    }

    @Test func `the edge stays sharp beside the glass, and with no effect`() {
        for green in [row(at: 198), row(at: 250) { $0.effect = nil }] {
            #expect(green(158) == 0 && green(162) == 255)
        }
    }
}
