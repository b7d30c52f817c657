import OnionTesting
import Testing
import UIKit

@MainActor
struct ObjectiveCBehaviorTests {
    @Test func `geometry casts to NSValue and back, and only to its own type`() {
        func survives<Value: Equatable>(_ value: Value) -> Bool {
            guard let box = value as Any as? NSValue else { return false }
            return box as Any as? Value == value && box == value as Any as? NSValue
        }
        #expect(survives(CGPoint(x: 1, y: 2)) && survives(CGSize(width: 1, height: 2)))
        #expect(survives(CGRect(x: 1, y: 2, width: 3, height: 4)) && survives(CGVector(dx: 1, dy: 2)))
        #expect(survives(CGAffineTransform(scaleX: 2, y: 3)) && survives(UIOffset(horizontal: 1, vertical: 2)))
        #expect(survives(UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)))
        #expect(survives(NSDirectionalEdgeInsets(top: 1, leading: 2, bottom: 3, trailing: 4)))
        #expect(NSValue(caTransform3D: CATransform3DMakeScale(2, 3, 1)).caTransform3DValue.m22 == 3)
        #expect(NSValue(cgPoint: .zero) as Any as? CGSize == nil && NSNumber(value: 1) as Any as? CGPoint == nil)
    }

    @Test func `a CGFloat is an NSNumber`() {
        let stops: [CGFloat] = [0, 0.5]
        #expect((stops as [NSNumber]).map(\.doubleValue) == [0, 0.5])
        #expect(NSNumber(value: 3) as Any as? CGFloat == 3)
    }

    @Test func `the keyboard's notification holds objects, which cast either way`() {
        let phone = TestDevice("iphone-14")
        phone.show(UIViewController())
        nonisolated(unsafe) var info: [AnyHashable: Any] = [:]
        let token = NotificationCenter.default.addObserver(
            forName: UIResponder.keyboardWillShowNotification, object: nil, queue: nil
        ) { info = $0.userInfo ?? [:] }
        defer { NotificationCenter.default.removeObserver(token) }
        phone.showKeyboard()
        let (frame, duration) = (
            info[UIResponder.keyboardFrameEndUserInfoKey], info[UIResponder.keyboardAnimationDurationUserInfoKey]
        )
        #expect((frame as? NSValue)?.cgRectValue.minY == 508 && (frame as? CGRect)?.minY == 508)
        #expect(duration as? Double == 0.25 && duration as? CGFloat == 0.25 && duration as? NSNumber == 0.25)
    }

    @Test func `a removed view lives until the turn ends, or the pool around its removal`() {
        let phone = TestDevice("iphone-14")
        let parent: UIView = phone.show(UIViewController()).view
        parent.addSubview(UIView())
        parent.addSubview(UIView())
        phone.settle()
        weak let first = parent.subviews[0]
        weak let second = parent.subviews[1]
        first?.removeFromSuperview()
        autoreleasepool { second?.removeFromSuperview() }
        #expect(first != nil && second == nil)
        phone.advance(by: 0)
        #expect(first == nil)
    }

    @Test func `what Apple declares in a category can be overridden`() {
        final class Form: UIView {
            let label = UILabel()
            static var animations = 0

            override var firstBaselineAnchor: NSLayoutYAxisAnchor { label.firstBaselineAnchor }
            override func endEditing(_ force: Bool) -> Bool { false }
            override class func performWithoutAnimation(_ actions: () -> Void) { animations += 1 }
        }
        final class List: UITableView {
            var identifiers: [String] = []

            override func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
                identifiers.append(identifier)
            }
        }
        let (form, list) = (Form(), List())
        (Form.self as UIView.Type).performWithoutAnimation {}
        (list as UITableView).register(nil as UINib?, forCellReuseIdentifier: "row")
        #expect((form as UIView).firstBaselineAnchor.constraint(equalTo: form.topAnchor).firstItem === form.label)
        #expect(!(form as UIView).endEditing(true) && Form.animations == 1 && list.identifiers == ["row"])
    }
}
