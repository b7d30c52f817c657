import UIKit

/// Leads through a sequence of steps in the onboarding template, with progress, a back button and validation.
///
///     let checkout = StepsViewController(steps: [address, payment, summary])
///     checkout.onFinish = { [weak checkout] in checkout?.dismiss(animated: true) }
///     present(checkout.wrapInModalContainer(), animated: true)
///
/// A step is any view controller, and keeps its state when the user goes back. One that adopts ``Step`` can refuse to
/// go on. One that adopts ``OnboardingViewControllerDatasource`` has its views above the continue button.
open class StepsViewController: BarContainerViewController {
    /// The steps, in their order.
    public let steps: [UIViewController]

    /// The index of the step that shows, or that the transition under way is bringing.
    public private(set) var currentIndex: Int = 0

    /// Called when ``currentIndex`` changes.
    public var onStepChange: ((Int) -> Void)?

    /// Called when the last step has let the user go on. The button then stays disabled until another step is shown,
    /// so a second tap cannot finish twice.
    public var onFinish: (() -> Void)?

    /// The continue button's title, which is English until you localise it.
    public var continueTitle: String = "Continue"

    /// Its title on the last step.
    public var finishTitle: String = "Done"

    /// The button at the bottom, for styling.
    public let continueButton: UIButton = UIButton(configuration: .filled())

    /// The button at the top. Its accessibility label is "Back" until you localise it.
    public var backButton: UIButton { bar.backButton }

    /// The bar at the top, for styling.
    public var progressView: UIProgressView { bar.progressView }

    /// The template reads its supporting views from this.
    private final class Buttons: OnboardingViewControllerDatasource {
        weak var owner: StepsViewController?

        var supportingViews: [UIView] {
            guard let owner else { return [] }
            let source = owner.visibleInStep((any OnboardingViewControllerDatasource).self)
            return (source?.supportingViews ?? []) + [owner.continueButton]
        }
    }

    private let template: OnboardingViewController = OnboardingViewController()
    private let bar: StepsBarController = StepsBarController()
    private let buttons: Buttons = Buttons()
    /// Stands for the validation that is under way. Its answer counts only while this is still the same.
    private var validation: UUID?
    private var isFinished: Bool = false

    /// Makes a sequence that starts at its first step. No step's view loads before it is shown.
    public init(steps: [UIViewController]) {
        self.steps = steps
        super.init(content: template, bar: bar, position: .top)
        buttons.owner = self
        continueButton.configuration?.buttonSize = .large
        continueButton.addAction(UIAction { [weak self] _ in self?.didTapContinue() }, for: .touchUpInside)
        backButton.addAction(UIAction { [weak self] _ in self?.goBack() }, for: .touchUpInside)
        showStep(at: 0, animated: false)
    }

    /// Does what the continue button does: validates the step, and then shows the next one or finishes.
    public func goForward() {
        guard canGoForward else { return }
        let token = UUID()
        validation = token
        let proceed: @MainActor (Bool) -> Void = { [weak self] isValid in
            guard let self, validation == token else { return }
            validation = nil
            if isValid, currentIndex < steps.count - 1 { return showStep(at: currentIndex + 1) }
            isFinished = isValid
            updateControls()
            if isValid { onFinish?() }
        }
        if let step = visibleInStep((any Step).self) { step.validate(then: proceed) } else { proceed(true) }
        updateControls()
    }

    /// Shows the step before, if there is one. The answer of a validation that is under way is dropped.
    public func goBack() {
        if currentIndex > 0 { showStep(at: currentIndex - 1) }
    }

    /// Shows any step, without validation. `completion` runs once.
    public func showStep(at index: Int, animated: Bool = true, completion: (() -> Void)? = nil) {
        guard steps.indices.contains(index) else {
            Misuse.report("A sequence of \(steps.count) steps has none at index \(index). Check it against `steps`.")
            completion?()
            return
        }
        let former = exchange(&currentIndex, with: index)
        validation = nil
        isFinished = false
        let transition: ChildTransition = animated ? .slide(from: index < former ? .leading : .trailing) : .none
        template.embedController(steps[index], actionsDatasource: buttons, transition: transition) { [weak self] in
            if self?.viewIfLoaded?.window != nil { UIAccessibility.post(notification: .screenChanged, argument: nil) }
            completion?()
        }
        let progress = Float(currentIndex + 1) / Float(steps.count)
        progressView.setProgress(progress, animated: animated && viewIfLoaded?.window != nil)
        updateControls()
        if index != former { onStepChange?(index) }
    }

    /// What the user has entered in any step would be lost with the whole sequence.
    open override var isModalInPresentation: Bool {
        get { super.isModalInPresentation || steps.contains(where: \.holdsModalContent) }
        set { super.isModalInPresentation = newValue }
    }

    /// VoiceOver's escape gesture goes back.
    open override func accessibilityPerformEscape() -> Bool {
        guard currentIndex > 0 else { return false }
        goBack()
        return true
    }

    override var showsOneOfSeveral: Bool { true }

    override func refresh() {
        updateControls()
        super.refresh()
    }

    private var canGoForward: Bool {
        !steps.isEmpty && validation == nil && !isFinished && visibleInStep((any Step).self)?.canContinue != false
    }

    /// The second tap of a double tap would land on the next step, before the user has seen it.
    private func didTapContinue() {
        if TransitionQueue.of(template).isIdle { goForward() }
    }

    /// The current step, or the view controller inside it, that is of some kind.
    private func visibleInStep<Kind>(_ kind: Kind.Type) -> Kind? {
        steps.isEmpty ? nil : steps[currentIndex].visibleChain.lazy.compactMap { $0 as? Kind }.first
    }

    /// A step is asked nothing before its view has loaded, since its answers may read its outlets.
    private func updateControls() {
        guard isViewLoaded, !steps.isEmpty, steps[currentIndex].isViewLoaded else { return }
        let title =
            visibleInStep((any Step).self)?.continueTitle
            ?? (currentIndex == steps.count - 1 ? finishTitle : continueTitle)
        if continueButton.configuration?.title != title { continueButton.configuration?.title = title }
        let isEnabled = canGoForward
        if continueButton.isEnabled != isEnabled { continueButton.isEnabled = isEnabled }
        if backButton.isHidden != (currentIndex == 0) { backButton.isHidden = currentIndex == 0 }
        let color = template.viewIfLoaded?.backgroundColor
        if bar.view.backgroundColor != color { bar.view.backgroundColor = color }
    }
}
