import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
final class StepsTests {
    final class Form: UIViewController, Step, OnboardingViewControllerDatasource {
        var canContinue = true
        var answers: [@MainActor (Bool) -> Void] = []
        let supportingViews: [UIView] = [UISwitch()]
        var continueTitle: String? { "Verify" }

        func validate(then proceed: @escaping @MainActor (Bool) -> Void) { answers.append(proceed) }
    }

    lazy var phone = TestDevice("iphone-14")
    lazy var form = Form()
    var finishes = 0

    func show() -> StepsViewController {
        _ = phone
        let steps = StepsViewController(steps: [Child("A"), WrapperViewController(content: form), Child("C")])
        steps.onFinish = { [unowned self] in finishes += 1 }
        return phone.show(steps)
    }

    @Test func `the buttons go forward and back, with the progress, and a step's own views come above`() {
        let steps = show()
        #expect(steps.backButton.isHidden && steps.progressView.progress == 1 / 3 && !form.isViewLoaded)
        phone.tap(steps.continueButton)
        #expect(steps.innermost === form && steps.continueButton.configuration?.title == "Verify")
        #expect(form.supportingViews[0].frameInWindow.maxY < steps.continueButton.frameInWindow.minY)
        #expect(form.view.frameInWindow.minY == 91 && steps.progressView.progress == 2 / 3)
        phone.tap(steps.backButton)
        #expect(
            steps.currentIndex == 0 && form.supportingViews[0].window == nil && !phone.performEscape()
                && phone.warnings.isEmpty)
    }

    @Test func `a step can disable the button, refuse, and answer later`() {
        let steps = show()
        form.canContinue = false
        phone.tap(steps.continueButton)
        #expect(!steps.continueButton.isEnabled)
        form.canContinue = true
        phone.tap(steps.continueButton)
        #expect(!steps.continueButton.isEnabled)
        form.answers[0](false)
        phone.tap(steps.continueButton)
        #expect(steps.currentIndex == 1)
        form.answers[1](true)
        form.answers[1](true)
        phone.settle()
        #expect(steps.currentIndex == 2 && finishes == 0 && steps.continueButton.configuration?.title == "Done")
    }

    @Test func `an answer that comes after going back is dropped`() {
        let steps = show()
        steps.showStep(at: 1)
        phone.settle()
        phone.tap(steps.continueButton)
        #expect(phone.performEscape())
        form.answers[0](true)
        #expect(steps.currentIndex == 0)
    }

    @Test func `a double tap neither skips a step nor finishes twice`() {
        let steps = StepsViewController(steps: [Child("A"), Child("B")])
        steps.onFinish = { [unowned self] in finishes += 1 }
        phone.show(steps)
        phone.tap(steps.continueButton, count: 2)
        #expect(steps.currentIndex == 1 && finishes == 0)
        phone.tap(steps.continueButton, count: 2)
        #expect(finishes == 1)
    }

    @Test func `an earlier step keeps the sequence from being swiped away`() {
        let steps = show()
        steps.steps[0].isModalInPresentation = true
        steps.showStep(at: 2, animated: false)
        #expect(steps.isModalInPresentation)
    }
}
