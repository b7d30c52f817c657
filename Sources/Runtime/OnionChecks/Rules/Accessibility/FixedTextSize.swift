import UIKit

/// A screen's text keeps its size when the user asks for larger text.
final class FixedTextSize: Rule {
    /// A screen with one such text has many, all for one reason, so each view controller is reported once.
    override func inspect(_ survey: WindowContents) {
        let fixed = survey.visibleItems.map(\.view).filter { font(of: $0)?.followsDynamicType == false }
        var reported: Set<ObjectIdentifier?> = []
        for view in fixed where reported.insert(view.nearestController.map(ObjectIdentifier.init)).inserted {
            report(
                .warning, view, "The text of \(evidence.name(of: view)) ignores Dynamic Type",
                fix: "Use UIFont.preferredFont(forTextStyle:) or UIFontMetrics, here and for the screen's other text.")
        }
    }

    /// A cell's standard labels scale by themselves.
    private func font(of view: UIView) -> UIFont? {
        switch view {
        case let label as UILabel:
            let cell = label.superview?.superview as? UITableViewCell
            return label.ink == nil || label === cell?.textLabel || label === cell?.detailTextLabel ? nil : label.font
        case let button as UIButton: return button.configuration == nil ? button.titleLabel.flatMap(font) : nil
        case let field as UITextField: return field.font
        case let text as UITextView:
            return text.hasText ? text.attributedText.attribute(.font, at: 0, effectiveRange: nil) as? UIFont : nil
        default: return nil
        }
    }
}
