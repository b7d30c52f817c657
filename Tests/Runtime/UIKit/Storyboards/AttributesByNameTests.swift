import Testing
import UIKit

@MainActor
struct AttributesByNameTests {
    @Test func `an attribute that names a property sets it, with no entry of its own`() throws {
        let attributes =
            "delaysContentTouches='NO' keyboardDismissMode='onDrag' multipleTouchEnabled='YES' nonsense='1'"
        let insets = "<inset key='contentInset' minX='1' minY='2' maxX='3' maxY='4'/>"
        let scene = try ShownScene(Stored.controller("screen", Stored.view("list", "scrollView", attributes, insets)))
        let list = try #require(scene["list"] as? UIScrollView)
        #expect(!list.delaysContentTouches && list.keyboardDismissMode == .onDrag && list.isMultipleTouchEnabled)
        #expect(list.contentInset == UIEdgeInsets(top: 2, left: 1, bottom: 4, right: 3))
    }

    @Test func `a variation sets such a property, and the default comes back when it stops applying`() throws {
        let variation = "<variation key='heightClass=compact' pagingEnabled='YES'/>"
        let scene = try ShownScene(Stored.controller("screen", Stored.view("list", "scrollView", "", variation)))
        let list = try #require(scene["list"] as? UIScrollView)
        var found = [list.isPagingEnabled]
        for orientation in [Device.Orientation.landscape, .portrait] {
            scene.rotate(to: orientation)
            found.append(list.isPagingEnabled)
        }
        #expect(found == [false, true, false])
    }

    @Test func `an appearance proxy replaces what the file leaves at its default, and nothing else`() throws {
        let red = "<color key='textColor' red='1' green='0' blue='0' alpha='1' colorSpace='calibratedRGB'/>"
        let labels =
            Stored.view("plain", "label", "", "<nil key='textColor'/>") + Stored.view("red", "label", "", red)
        let scene = try ShownScene(Stored.controller("screen", labels))
        let (plain, own) = (try #require(scene["plain"] as? UILabel), try #require(scene["red"] as? UILabel))
        let stored = own.textColor
        UILabel.appearance().textColor = .green
        for label in [plain, own] {
            label.removeFromSuperview()
            scene.root.addSubview(label)
        }
        #expect(plain.textColor == .green && own.textColor == stored)
    }
}
