/// Hears when the user drags a sheet to another detent.
@preconcurrency @MainActor
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {
    // optional: sheetPresentationControllerDidChangeSelectedDetentIdentifier:
    func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
        _ sheetPresentationController: UISheetPresentationController)
}

extension DelegateAdapter: UISheetPresentationControllerDelegate {}
