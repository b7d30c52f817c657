import OnionTesting
import Testing

@testable import OnionSimulator
@testable import UIKit

@MainActor
struct PointerTests {
    private let middle = CGPoint(x: 150, y: 300)

    private func addList(to phone: LivePhone, content: CGSize = CGSize(width: 300, height: 4000)) -> UIScrollView {
        let list = phone.add(UIScrollView(), at: CGRect(x: 0, y: 100, width: 300, height: 400))
        list.contentSize = content
        return list
    }

    @Test func `velocity comes from the display's times, however late the moves are heard of`() {
        LivePhone.use { phone in
            let list = addList(to: phone)
            phone.pointer.press(at: middle)
            for step in 1...10 { phone.pointer.move(to: CGPoint(x: 150, y: 300 - 10 * step), age: Double(step) / 100) }
            phone.pointer.release(age: 0.1)
            phone.device.settle()
            // 90 points of dragging, then 1000 points a second that lose 0.2% in each millisecond.
            #expect(abs(list.contentOffset.y - 589.5) < 1)
        }
    }

    @Test func `turns of the wheel add up, and stop at the end`() {
        LivePhone.use { phone in
            let list = addList(to: phone)
            for _ in 0..<3 { phone.pointer.scroll(by: CGVector(dx: 0, dy: 60), at: middle) }
            phone.device.settle()
            #expect(list.contentOffset.y == 180)
            phone.pointer.scroll(by: CGVector(dx: 0, dy: -500), at: middle)
            phone.device.settle()
            #expect(list.contentOffset.y == 0)
        }
    }

    @Test func `a plain wheel turns one page of a view that pages sideways`() {
        LivePhone.use { phone in
            let pages = addList(to: phone, content: CGSize(width: 1200, height: 400))
            pages.isPagingEnabled = true
            for _ in 0..<3 { phone.pointer.scroll(by: CGVector(dx: 0, dy: 5), at: middle) }
            phone.device.settle()
            #expect(pages.contentOffset == CGPoint(x: 300, y: 0))
        }
    }

    @Test func `a click on the status bar scrolls to the top`() {
        LivePhone.use { phone in
            let list = addList(to: phone)
            list.contentOffset.y = 900
            phone.click(at: CGPoint(x: 50, y: 10))
            #expect(list.contentOffset.y == 0)
        }
    }

    @Test func `an indicator shows the content's share and place while it moves, and then goes`() {
        LivePhone.use { phone in
            let list = addList(to: phone, content: CGSize(width: 300, height: 800))
            phone.pointer.scroll(by: CGVector(dx: 0, dy: 400), at: middle)
            phone.device.settle()
            // Half of a track of 394, at its end, three points from the edges.
            #expect(list.layer.sublayers?.map(\.frame) == [CGRect(x: 294, y: 600, width: 3, height: 197)])
            phone.device.advance(by: 1)
            #expect(list.layer.sublayers == nil)
        }
    }

    @Test func `the drawn keyboard types, and keeps its touches from the app`() throws {
        try LivePhone.use { phone in
            let field = phone.add(UITextField(), at: CGRect(x: 0, y: 280, width: 300, height: 40))
            let button = phone.add(UIButton(), at: CGRect(x: 0, y: 476, width: 375, height: 336))
            button.addAction(UIAction { _ in Issue.record("the covered button was tapped") }, for: .touchDown)
            phone.click(at: middle)
            #expect(phone.screen.keyboard.frame == phone.device.keyboardFrame)
            for title in ["⇧", "H", "i", "x", "⌫", "123", "!"] {
                let key = try #require(phone.screen.keyboard.layout?.keys.first { $0.title == title })
                phone.click(at: CGPoint(x: key.frame.midX, y: key.frame.midY + 476))
            }
            #expect(field.text == "Hi!")
        }
    }
}
