import OnionTesting
import Testing
import UIKit

@MainActor
struct TwoFingerTests {
    private let phone = TestDevice("iphone-14")
    private let middle = CGPoint(x: 195, y: 400)

    @Test func `a pinch zooms a scroll view around the fingers, up to its limit`() {
        final class Zooming: UIViewController, UIScrollViewDelegate {
            let scroll = UIScrollView()
            let picture = UIView(frame: CGRect(x: 0, y: 0, width: 390, height: 844))
            override func loadView() { view = scroll }
            func viewForZooming(in scrollView: UIScrollView) -> UIView? { picture }
        }
        let screen = Zooming()
        (screen.scroll.delegate, screen.scroll.maximumZoomScale, screen.scroll.contentInsetAdjustmentBehavior) = (
            screen, 2, .never
        )
        screen.scroll.contentSize = screen.picture.bounds.size
        screen.scroll.addSubview(screen.picture)
        phone.show(screen)
        phone.pinch(around: middle, scale: 4)
        #expect(screen.scroll.zoomScale == 2 && screen.scroll.contentSize == CGSize(width: 780, height: 1688))
        let under = screen.picture.convert(middle, from: nil)
        #expect(abs(under.x - middle.x) < 5 && abs(under.y - middle.y) < 5)
    }

    @Test func `a turn is measured clockwise`() {
        final class Spy: UIRotationGestureRecognizer {
            var last: CGFloat = 0
            override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent) {
                super.touchesMoved(touches, with: event)
                last = rotation
            }
        }
        let turn = Spy()
        phone.show(UIViewController()).view.addGestureRecognizer(turn)
        phone.pinch(around: middle, rotation: 1.5)
        #expect((1.25...1.501).contains(turn.last))
    }
}
