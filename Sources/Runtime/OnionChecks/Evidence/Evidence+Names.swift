import OnionDocuments
import UIKit

extension Evidence {
    private static let longestText: Int = 32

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

    /// It leaves out text, which changes with the language and the data.
    func subject(for object: AnyObject) -> String {
        if let id = origin(of: object)?.element.id { return id }
        guard let view = object as? UIView, view.controller == nil else { return name(of: object) }
        return view.reportedClassName
    }

    private func name(ofGuide guide: UILayoutGuide) -> String {
        let kinds = ["SafeArea": "safe area", "Margins": "margins", "Readable": "readable width"]
        guard let owner = guide.owningView, let kind = kinds.first(where: { guide.identifier.contains($0.key) }) else {
            return guide.identifier.isEmpty ? "a layout guide" : "the guide \"\(guide.identifier)\""
        }
        return owner.controller == nil ? "the \(kind.value) of \(name(of: owner))" : "the \(kind.value)"
    }
}

extension CGFloat {
    /// To one decimal, and without it if it is 0.
    var figure: String { String(format: "%g", Double((self * 10).rounded() / 10 + 0)) }
}
