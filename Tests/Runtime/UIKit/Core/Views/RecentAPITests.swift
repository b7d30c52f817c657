import Observation
import OnionTesting
import Testing
import UIKit

@Observable private final class Basket { var count = 0 }

private struct Spiciness: UITraitDefinition { static let defaultValue = 0 }

@MainActor
struct RecentAPITests {
    private let phone = TestDevice("iphone-14", system: 26)

    @Test func `what updateProperties reads is tracked`() {
        final class Badge: UILabel {
            let basket = Basket()
            override func updateProperties() { text = "\(basket.count)" }
        }
        let badge = Badge()
        phone.show(UIViewController()).view.addSubview(badge)
        phone.settle()
        badge.basket.count = 3
        phone.settle()
        #expect(badge.text == "3")
    }

    @Test func `a custom trait reaches the views below, and those that registered hear of it`() {
        let (screen, view) = (phone.show(UIViewController()), UIView())
        screen.view.addSubview(view)
        var heard: [Int] = []
        view.registerForTraitChanges([Spiciness.self]) { (view: UIView, _) in
            heard.append(view.traitCollection[Spiciness.self])
        }
        screen.traitOverrides[Spiciness.self] = 2
        phone.style = .dark
        phone.settle()
        #expect(heard == [2])
    }

    @Test func `anchors with an offset space views evenly, and a lone inequality rests at its bound`() {
        let root = phone.show(UIViewController()).view!
        let box = Box(90, 50, in: root)
        let (before, after) = (
            root.leftAnchor.anchorWithOffset(to: box.leftAnchor), box.rightAnchor.anchorWithOffset(to: root.rightAnchor)
        )
        activate(
            before.constraint(equalTo: after, multiplier: 2),
            box.topAnchor.constraint(lessThanOrEqualTo: root.topAnchor, constant: 30))
        phone.settle()
        #expect(box.frame.origin == CGPoint(x: 200, y: 30))
    }

    @Test func `a transformed frame has no rounding error`() {
        let view = UIView(frame: CGRect(x: 100, y: 100, width: 100, height: 50))
        view.transform = CGAffineTransform(rotationAngle: .pi / 2)
        #expect(view.frame.width == 50)
        view.transform = CGAffineTransform(scaleX: 1.5, y: 1.5)
        view.frame = CGRect(x: 150, y: 175, width: 100, height: 50)
        #expect(view.frame == CGRect(x: 150, y: 175, width: 100, height: 50))
    }

    @Test func `a frame with NaN raises`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run { UIView().frame = CGRect(x: 0, y: 0, width: CGFloat.nan, height: 4) }
        }
        #expect(reason(result).contains("CALayerInvalidGeometry"))
    }

    @Test func `leaving and returning post the app's notifications in order`() {
        final class Heard: @unchecked Sendable { var names: [Notification.Name] = [] }
        let heard = Heard()
        let names = [
            UIApplication.willResignActiveNotification, UIApplication.didEnterBackgroundNotification,
            UIApplication.willEnterForegroundNotification, UIApplication.didBecomeActiveNotification,
        ]
        phone.show(UIViewController())
        let tokens = names.map {
            NotificationCenter.default.addObserver(forName: $0, object: nil, queue: nil) { heard.names.append($0.name) }
        }
        defer { tokens.forEach(NotificationCenter.default.removeObserver) }
        phone.enterBackground()
        #expect(UIApplication.shared.applicationState == .background)
        phone.enterForeground()
        #expect(heard.names == names)
    }
}
