import UIKit

/// VoiceOver has nothing to call a control.
final class MissingLabel: Rule {
    private static let fix: String = "Set its accessibilityLabel to what it does, in a word or two."

    override func inspect(_ survey: WindowContents) {
        for item in survey.visibleItems {
            guard let control = item.view as? UIControl, control.isUserInteractionEnabled, control.hasWork,
                !control.isHiddenFromVoiceOver, control.accessibilityLabel?.isEmpty != false,
                lacksOwnWords(control, in: item.cell)
            else { continue }
            report(.warning, control, "\(evidence.name(of: control)) has no accessibility label", fix: Self.fix)
        }
        for controller in survey.controllers
        where controller.navigationController != nil && !evidence.lacksCode(controller) {
            let item = controller.navigationItem
            let buttons =
                (item.leftBarButtonItems ?? []) + (item.rightBarButtonItems ?? []) + (controller.toolbarItems ?? [])
            guard
                buttons.contains(where: {
                    $0.image.map(isMute) == true && ($0.accessibilityLabel ?? $0.title)?.isEmpty != false
                })
            else { continue }
            report(
                .warning, controller,
                "A bar button item of \(evidence.name(of: controller)) has no accessibility label", fix: Self.fix)
        }
    }

    private func lacksOwnWords(_ control: UIControl, in cell: UIView?) -> Bool {
        switch control {
        case let button as UIButton:
            let image = button.currentImage ?? button.configuration?.image
            return button.titleLabel?.text?.isEmpty != false && image.map(isMute) != false
                && [.custom, .system].contains(button.buttonType)
        case let field as UITextField: return field.placeholder?.isEmpty != false
        // A table's row lends its text to the switch in it.
        case is UISwitch, is UISlider: return !(cell is UITableViewCell)
        default: return false
        }
    }

    /// iOS has words for its symbols. Of any other image it reads the file's name at best.
    private func isMute(_ image: UIImage) -> Bool { !image.isSymbolImage && image.accessibilityLabel == nil }
}

extension UIView {
    /// Whether it is left out, or is part of a larger element.
    fileprivate var isHiddenFromVoiceOver: Bool {
        !isAccessibilityElement
            || ancestry.contains { $0.accessibilityElementsHidden || $0 !== self && $0.isAccessibilityElement }
    }
}
