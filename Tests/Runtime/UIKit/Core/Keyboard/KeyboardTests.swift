import OnionTesting
import Synchronization
import Testing
import UIKit

@MainActor
struct KeyboardTests {
    private let box = UIView(frame: CGRect(x: 0, y: 0, width: 390, height: 844))
    private let bar = UIView()

    private func showScreen() -> TestDevice {
        let phone = TestDevice("iphone-14")
        phone.show(UIViewController()).view.addSubview(box)
        box.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        box.addSubview(bar)
        bar.translatesAutoresizingMaskIntoConstraints = false
        NSLayoutConstraint.activate([
            bar.bottomAnchor.constraint(equalTo: box.keyboardLayoutGuide.topAnchor),
            bar.leftAnchor.constraint(equalTo: box.keyboardLayoutGuide.leftAnchor),
            bar.widthAnchor.constraint(equalTo: box.keyboardLayoutGuide.widthAnchor),
            bar.heightAnchor.constraint(equalToConstant: 44),
        ])
        phone.settle()
        return phone
    }

    @Test func `the guide rests on the safe area, and rises with the keyboard`() {
        let phone = showScreen()
        #expect(bar.frame == CGRect(x: 0, y: 766, width: 390, height: 44))
        phone.showKeyboard(height: 300)
        #expect(bar.frame.maxY == 544 && box.keyboardLayoutGuide.layoutFrame == phone.keyboardFrame)
        phone.hideKeyboard()
        #expect(bar.frame.maxY == 810 && phone.keyboardFrame == nil)
    }

    @Test func `the guide can rest on the view's edge`() {
        let phone = showScreen()
        box.keyboardLayoutGuide.usesBottomSafeArea = false
        phone.settle()
        #expect(bar.frame.maxY == 844)
    }

    @Test func `the guide stays on the keyboard when its view moves or the device turns`() {
        let phone = showScreen()
        phone.showKeyboard()
        box.frame.origin.y = -50
        phone.settle()
        #expect(bar.frameInWindow.maxY == phone.keyboardFrame?.minY)
        phone.rotate(to: .landscape)
        #expect(bar.frameInWindow.maxY == phone.keyboardFrame?.minY && bar.frame.width == 844)
        #expect(phone.warnings.isEmpty)
    }

    @Test func `notifications come before and after the slide, with the frame`() {
        let phone = showScreen()
        let tops = Mutex<[CGFloat?]>([])
        let names = [
            UIResponder.keyboardWillShowNotification, UIResponder.keyboardDidShowNotification,
            UIResponder.keyboardWillHideNotification,
        ]
        let observers = names.map { name in
            NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) { note in
                let frame = note.userInfo?[UIResponder.keyboardFrameEndUserInfoKey] as? CGRect
                tops.withLock { $0.append(frame?.minY) }
            }
        }
        defer { observers.forEach(NotificationCenter.default.removeObserver) }
        phone.showKeyboard(height: 300, settling: false)
        #expect(tops.withLock { $0 } == [544])
        phone.settle()
        phone.hideKeyboard()
        #expect(tops.withLock { $0 } == [544, 544, 844])
    }

    @Test func `the keyboard's private curve can be unwrapped, as apps do`() {
        #expect(UIView.AnimationCurve(rawValue: 7) != nil)
        #expect((0...3).map(UIView.AnimationCurve.init(rawValue:)) == [.easeInOut, .easeIn, .easeOut, .linear])
    }
}
