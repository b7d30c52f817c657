/// A tap beside a sheet, which dismisses it unless it reaches the top of a phone's screen.
final class SheetBackdropTapGestureRecognizer: UITapGestureRecognizer {
    weak var sheet: UISheetPresentationController?

    override func sendActions() {
        guard state == .ended, let sheet, !sheet.isPresenterReceded else { return }
        sheet.dismissForUser()
    }
}

extension UISheetPresentationController {
    /// Dismisses the sheet for a tap or VoiceOver's escape, if the app allows that. Returns whether it did.
    @discardableResult
    func dismissForUser() -> Bool {
        let presented = presentedViewController
        guard !presented.refusesDismissal, delegate?.presentationControllerShouldDismiss(self) != false else {
            delegate?.presentationControllerDidAttemptToDismiss(self)
            return false
        }
        delegate?.presentationControllerWillDismiss(self)
        presentingViewController.dismiss(animated: true) { [self] in
            withExtendedLifetime(presented) { delegate?.presentationControllerDidDismiss(self) }
        }
        return true
    }
}

extension UIViewController {
    /// `isModalInPresentation`, which the system's containers also take from the child that they show.
    var refusesDismissal: Bool {
        isModalInPresentation || hasBars && children.contains { $0.appearance.phase.isShowing && $0.refusesDismissal }
    }
}
