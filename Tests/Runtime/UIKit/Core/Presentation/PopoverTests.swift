import OnionTesting
import Testing
import UIKit

@MainActor
struct PopoverTests {
    private func present(on phone: TestDevice, delegate: (any UIPopoverPresentationControllerDelegate)? = nil)
        -> UIViewController
    {
        let (screen, content) = (phone.show(UIViewController()), UIViewController())
        (content.modalPresentationStyle, content.preferredContentSize) = (.popover, CGSize(width: 200, height: 120))
        content.popoverPresentationController?.sourceView = screen.view
        content.popoverPresentationController?.sourceRect = CGRect(x: 150, y: 100, width: 40, height: 40)
        content.popoverPresentationController?.permittedArrowDirections = .up
        content.popoverPresentationController?.delegate = delegate
        screen.present(content, animated: true)
        phone.settle()
        return content
    }

    @Test func `on an iPad it hangs below its source, until a tap beside it`() {
        let phone = TestDevice("ipad-pro-12-9")
        let content = present(on: phone)
        let area = content.view.convert(content.view.safeAreaLayoutGuide.layoutFrame, to: nil)
        #expect(area == CGRect(x: 70, y: 153, width: 200, height: 120))
        phone.tap(at: CGPoint(x: 600, y: 600))
        #expect(content.presentingViewController == nil && phone.warnings == [])
    }

    @Test func `on an iPhone it is a sheet, unless its delegate refuses to adapt`() {
        final class Firm: NSObject, UIPopoverPresentationControllerDelegate {
            func adaptivePresentationStyle(for controller: UIPresentationController) -> UIModalPresentationStyle {
                .none
            }
        }
        #expect(present(on: TestDevice("iphone-14")).view.bounds.width == 390)
        let firm = Firm()
        #expect(present(on: TestDevice("iphone-14"), delegate: firm).view.bounds.width == 200)
    }

    @Test func `without a source it raises`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await MainActor.run {
                let phone = TestDevice("ipad-pro-12-9")
                phone.show(UIViewController()).present(
                    UIActivityViewController(activityItems: [], applicationActivities: nil), animated: true)
                phone.settle()
            }
        }
        #expect(reason(result).contains("sourceView"))
    }

    @Test func `a presentation starts a turn later, and one on top of it meanwhile is refused`() {
        let phone = TestDevice("iphone-14")
        let (screen, first) = (phone.show(UIViewController()), UIViewController())
        screen.present(first, animated: false)
        #expect(screen.presentedViewController === first && first.view.window == nil)
        first.present(UIViewController(), animated: false)
        phone.settle()
        #expect(first.view.window != nil && first.presentedViewController == nil)
        #expect(phone.warnings.map { $0.hasSuffix("whose view is not in the window hierarchy.") } == [true])
    }
}
