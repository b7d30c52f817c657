import OnionTesting
import Testing
import UIKit

@MainActor
struct MatrixTests {
    @Test func `a matrix has each combination once, named as pictures are`() {
        let matrix = TestDevice.matrix(
            devices: ["iphone-x", "iphone-8", "iphone-x"], orientations: [.portrait, .landscape], styles: [.dark],
            contentSizes: [.accessibilityMedium], systems: [26])
        #expect(
            matrix.map(\.description) == [
                "iphone-x.dark.text-ax1.ios26", "iphone-x.landscape.dark.text-ax1.ios26",
                "iphone-8.dark.text-ax1.ios26", "iphone-8.landscape.dark.text-ax1.ios26",
            ])
        #expect(TestDevice.matrix(devices: ["all", "phones"]).map(\.device) == TestDevice.ids)
    }

    @Test func `a screen starts in its configuration, with no rotation`() {
        let configuration = TestDevice.Configuration(
            "iphone-x", orientation: .landscape, style: .dark, layoutDirection: .rightToLeft, contentSize: .small)
        let phone = TestDevice(configuration)
        let screen = phone.show(RecordingViewController("A"))
        let traits = screen.traitCollection
        #expect(screen.view.bounds.size == CGSize(width: 812, height: 375) && screen.log.take([.willTransition]) == [])
        #expect(traits.userInterfaceStyle == .dark && traits.layoutDirection == .rightToLeft)
        #expect(traits.preferredContentSizeCategory == .small && phone.configuration == configuration)
    }

    @Test func `a run goes on past a failure, and names each configuration that failed`() {
        struct TooNarrow: Error {}
        var widths: [CGFloat] = []
        let failure = #expect(throws: TestFailure.self) {
            try TestDevice.run(on: TestDevice.matrix(devices: ["iphone-se-1", "iphone-11", "iphone-8"])) { phone in
                widths.append(phone.show(UIViewController()).view.bounds.width)
                if phone.window.bounds.width < 400 { throw TooNarrow() }
            }
        }
        #expect(widths == [320, 414, 375])
        #expect(failure?.message == "2 of 3 configurations failed.\niphone-se-1: TooNarrow()\niphone-8: TooNarrow()")
        #expect(throws: TestFailure.self) { try TestDevice.run(on: []) { _ in } }
    }
}
