import OnionDrawing
import OnionTesting
import Testing
import UIKit

@testable import OnionSimulator

@MainActor
struct ScreenshotTests {
    private final class Plain: UIViewController {
        var style: UIStatusBarStyle = .default
        override var preferredStatusBarStyle: UIStatusBarStyle { style }
    }

    private let black = Bitmap.Pixel(0, 0, 0)
    private let white = Bitmap.Pixel(255, 255, 255)
    private let green = Bitmap.Pixel(0, 255, 0)

    private func show(on id: String, style: UIStatusBarStyle = .default, color: UIColor = .green) -> TestDevice {
        let (phone, controller) = (TestDevice(id), Plain())
        (controller.style, controller.view.backgroundColor) = (style, color)
        phone.show(controller)
        return phone
    }

    @Test func `a phone with an island has it, round corners and a home indicator`() {
        let picture = Screenshot.bitmap(of: show(on: "iphone-16").window)
        #expect((picture.width, picture.height) == (1179, 2556))
        #expect([picture[589, 10], picture[589, 90], picture[589, 2525]] == [green, black, black])
        #expect(picture[0, 0].alpha == 0 && picture[1178, 2555].alpha == 0)
    }

    @Test func `on its side the notch is at the left`() {
        let phone = show(on: "iphone-x")
        phone.rotate(to: .landscape)
        let picture = Screenshot.bitmap(of: phone.window)
        #expect([picture[30, 562], picture[2405, 562], picture[1218, 30]] == [black, green, green])
    }

    @Test(arguments: [UIStatusBarStyle.default, .lightContent])
    func `the status bar has the controller's colour, on square corners with a home button`(style: UIStatusBarStyle) {
        let picture = Screenshot.bitmap(of: show(on: "iphone-8", style: style).window)
        let row = Set((0..<750).map { picture[$0, 20] })
        #expect(row.contains(white) == (style == .lightContent) && row.contains(black) == (style == .default))
        #expect([picture[0, 0], picture[375, 1312]] == [green, green])
    }

    @Test func `the home indicator is light over a dark screen`() {
        #expect(Screenshot.bitmap(of: show(on: "iphone-16", color: .black).window)[589, 2525] == white)
    }

    @Test func `without chrome there is only the app`() {
        let picture = Screenshot.bitmap(of: show(on: "iphone-16").window, chrome: false)
        #expect([picture[0, 0], picture[589, 90], picture[589, 2525]] == [green, green, green])
    }

    @Test func `controllers that share a frame each get an outline of their own`() throws {
        let phone = show(on: "iphone-8")
        let (root, child) = (try #require(phone.window.rootViewController), UIViewController())
        root.addChild(child)
        root.view.addSubview(child.view)
        child.didMove(toParent: root)
        phone.settle()
        let picture = Screenshot.bitmap(of: phone.window, guides: true)
        let colors = [picture[375, 1333], picture[375, 1329], picture[375, 1300]]
        #expect(Set(colors).count == 3 && colors[2] == green)
    }

    @Test func `the same screen gives the same file`() {
        let first = Screenshot.png(of: show(on: "iphone-se-1").window, guides: true)
        #expect(first == Screenshot.png(of: show(on: "iphone-se-1").window, guides: true))
    }
}
