import OnionTesting
import UIKit

/// A phone that shows a square of 100 at its top left.
@MainActor
struct AnimationStage {
    let phone = TestDevice("iphone-14")
    let box = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))

    init() {
        let controller = UIViewController()
        controller.view.addSubview(box)
        phone.show(controller)
    }

    /// Where the square's left edge shows, and how opaque it looks, to a thousandth.
    var shownX: Double { rounded(box.layer.presentation()?.frame.minX ?? .nan) }
    var shownAlpha: Double { rounded(CGFloat(box.layer.presentation()?.opacity ?? .nan)) }

    func rounded(_ value: CGFloat) -> Double { (Double(value) * 1000).rounded() / 1000 }
}
