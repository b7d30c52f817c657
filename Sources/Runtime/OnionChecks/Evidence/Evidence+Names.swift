import OnionDocuments
import UIKit

extension Evidence {
    private static let longestText: Int = 32
    /// UIKit's own guides, by their identifiers.
    private static let guideNames: [String: String] = [
        "UIViewSafeAreaLayoutGuide": "safe area", "UIViewLayoutMarginsGuide": "margins",
        "UIViewReadableContentGuide": "readable width",
    ]

    /// What messages call an object: `UIButton "Done"`.
    func name(of object: AnyObject) -> String {
        switch object {
        case let controller as UIViewController: return controller.reportedClassName
        case let guide as UILayoutGuide: return name(ofGuide: guide)
        case let view as UIView:
            if let controller = view.controller { return "\(controller.reportedClassName)'s view" }
            let text =
                (view as? UILabel)?.text ?? (view as? UIButton)?.currentTitle ?? (view as? UITextField)?.placeholder
            let labels = [view.accessibilityIdentifier, origin(of: view)?.element["userLabel"], text, view.documentID]
            guard let label = labels.compactMap(\.self).first(where: { !$0.allSatisfy(\.isWhitespace) }) else {
                return view.reportedClassName
            }
            let words = label.split(whereSeparator: \.isWhitespace).joined(separator: " ")
            let ending = words.count > Self.longestText ? "…" : ""
            return "\(view.reportedClassName) \"\(words.prefix(Self.longestText))\(ending)\""
        default: return "\(type(of: object))"
        }
    }

    /// Baselines store this, so its wording must not change. It leaves out text, which varies with the language and the
    /// data.
    func subject(for object: AnyObject) -> String {
        if let id = origin(of: object)?.element.id { return id }
        guard let view = object as? UIView, view.controller == nil else { return name(of: object) }
        return view.reportedClassName
    }

    private func name(ofGuide guide: UILayoutGuide) -> String {
        guard let owner = guide.owningView, let kind = Self.guideNames[guide.identifier] else {
            return guide.identifier.isEmpty ? "a layout guide" : "the guide \"\(guide.identifier)\""
        }
        return owner.controller == nil ? "the \(kind) of \(name(of: owner))" : "the \(kind)"
    }
}
