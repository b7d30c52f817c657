import OnionTesting
import Testing
import UIKit

@MainActor
struct SheetTests {
    private final class Listener: NSObject, UISheetPresentationControllerDelegate {
        var events: [String] = []

        func presentationControllerShouldDismiss(_ controller: UIPresentationController) -> Bool {
            events.append("should")
            return true
        }
        func presentationControllerWillDismiss(_ controller: UIPresentationController) { events.append("will") }
        func presentationControllerDidDismiss(_ controller: UIPresentationController) { events.append("did") }
        func presentationControllerDidAttemptToDismiss(_ controller: UIPresentationController) {
            events.append("attempt")
        }
        func sheetPresentationControllerDidChangeSelectedDetentIdentifier(_ controller: UISheetPresentationController) {
            events.append("detent")
        }
    }

    private let listener = Listener()
    private let large = CGRect(x: 0, y: 57, width: 390, height: 787)

    private func sheet(
        _ detents: [UISheetPresentationController.Detent] = [.large()], on id: String = "iphone-14", system: Int? = nil
    ) -> ModalStage {
        let stage = ModalStage(.automatic, on: id, system: system)
        stage.b.sheetPresentationController?.detents = detents
        stage.b.presentationController?.delegate = listener
        stage.showB()
        return stage
    }

    private func pull(_ stage: ModalStage, by distance: CGFloat) {
        stage.phone.drag(
            from: CGPoint(x: 200, y: stage.b.view.frameInWindow.minY + 30), by: CGVector(dx: 0, dy: distance))
    }

    @Test func `a large sheet starts below the safe area, over a presenter that keeps its layout`() {
        let stage = sheet()
        #expect(stage.b.view.frameInWindow == large && stage.b.traitCollection.userInterfaceLevel == .elevated)
        #expect(stage.b.view.safeAreaInsets == UIEdgeInsets(top: 0, left: 0, bottom: 34, right: 0))
        #expect(stage.a.view.frame == stage.phone.window.bounds && stage.a.view.safeAreaInsets.top == 47)
        #expect(stage.phone.window.statusBarAppearance.hasLightContent)
    }

    @Test func `on iOS 26 the frames are the recorded ones`() {
        let recorded: [(UISheetPresentationController.Detent, [CGFloat])] = [
            (.large(), [0, 59, 393, 793]), (.medium(), [8, 403.687, 377, 440.313]),
            (.custom { _ in 400 }, [8, 427.669, 377, 416.331]), (.custom { _ in 900 }, [0, 59, 393, 793]),
        ]
        for (detent, expected) in recorded {
            let frame = sheet([detent], on: "iphone-16", system: 26).b.view.frameInWindow
            #expect(
                zip([frame.minX, frame.minY, frame.width, frame.height], expected).allSatisfy { abs($0 - $1) < 0.001 },
                "\(frame)")
        }
    }

    @Test func `on its side a phone's sheet fills the window`() {
        let stage = sheet([.medium()])
        stage.phone.rotate(to: .landscape)
        #expect(stage.b.view.frameInWindow == stage.phone.window.bounds)
    }

    @Test func `a short pull springs back, and a long one dismisses`() {
        let stage = sheet()
        pull(stage, by: 100)
        #expect(
            stage.log.take() == ["B willDisappear", "B willAppear", "B didAppear"]
                && stage.b.view.frameInWindow == large)
        pull(stage, by: 500)
        #expect(stage.log.take() == ["B willDisappear", "B didDisappear"] && stage.a.presentedViewController == nil)
        #expect(listener.events == ["should", "will", "should", "will", "did"])
    }

    @Test func `the sheet follows the finger`() {
        let stage = sheet()
        // A pan leaves its first 10 pt out.
        let finger = stage.phone.touchDown(at: CGPoint(x: 200, y: 100)).move(by: CGVector(dx: 0, dy: 210))
        let top = stage.b.presentationController?.presentedView?.layer.presentation()?.frame.minY ?? 0
        #expect(abs(top - 257) < 1e-6)
        finger.lift()
    }

    @Test func `a modal sheet reports the attempt and stays`() {
        let stage = sheet()
        stage.b.isModalInPresentation = true
        pull(stage, by: 600)
        #expect(listener.events == ["attempt"] && stage.log.take().isEmpty && stage.b.view.frameInWindow == large)
    }

    @Test func `a dismissal from code is not reported`() {
        let stage = sheet()
        stage.b.dismiss(animated: true)
        stage.phone.settle()
        #expect(listener.events.isEmpty && stage.a.presentedViewController == nil)
    }

    @Test func `a drag moves between detents`() {
        let stage = sheet([.medium(), .large()])
        let medium = stage.b.view.frameInWindow
        pull(stage, by: -250)
        #expect(
            stage.b.view.frameInWindow == large
                && stage.b.sheetPresentationController?.selectedDetentIdentifier == .large)
        pull(stage, by: 250)
        #expect(
            stage.b.view.frameInWindow == medium && listener.events == ["detent", "detent"] && stage.log.take().isEmpty)
    }

    @Test func `a tap beside it dismisses it, unless it is undimmed`() {
        let stage = sheet([.medium()])
        stage.b.sheetPresentationController?.largestUndimmedDetentIdentifier = .medium
        stage.phone.settle()
        #expect(stage.phone.window.hitTest(CGPoint(x: 100, y: 100), with: nil) === stage.a.view)
        stage.b.sheetPresentationController?.largestUndimmedDetentIdentifier = nil
        stage.phone.settle()
        stage.phone.tap(at: CGPoint(x: 100, y: 100))
        #expect(listener.events == ["should", "will", "did"])
    }

    @Test func `a scroll view has the drag until it is at its top`() {
        let stage = sheet()
        let scrollView = UIScrollView(frame: stage.b.view.bounds)
        stage.b.view.addSubview(scrollView)
        (scrollView.contentSize.height, scrollView.contentOffset.y) = (3000, 490)
        pull(stage, by: 500)
        #expect(abs(scrollView.contentOffset.y) < 0.01 && listener.events.isEmpty)
        scrollView.contentOffset.y = 0
        pull(stage, by: 500)
        #expect(stage.a.presentedViewController == nil)
    }

    @Test func `VoiceOver's escape dismisses it`() {
        let stage = sheet()
        #expect(stage.phone.performEscape() && stage.a.presentedViewController == nil)
    }
}
