import UIKit

/// The text of a frames snapshot: a line for each view, indented under the one that holds it.
@MainActor
struct FrameTree {
    /// Stored snapshots must go on passing, so any change to what a line says needs a new version, and a migration.
    nonisolated static let version: Int = 2
    nonisolated static let heading: String = "onion frames"

    private var lines: [String] = ["\(heading) \(version)"]

    /// What a stored tree of an earlier version must know of this one to be migrated.
    private(set) var barContainerNames: Set<String> = []

    var text: String { lines.joined(separator: "\n") + "\n" }

    init(of root: UIView) {
        add(root, in: root, depth: 0)
    }

    private mutating func add(_ view: UIView, in holder: UIView, depth: Int) {
        let frame =
            view === holder ? CGRect(origin: .zero, size: view.bounds.size) : holder.convert(view.bounds, from: view)
        let figures = [frame.minX, frame.minY, frame.width, frame.height].map(Self.figure)
        let words = [
            view.owningController.map { "\(type(of: $0)):" }, view.isOfPrivateClass ? "UIView" : "\(type(of: view))",
            "(\(figures.joined(separator: ", ")))", view.accessibilityIdentifier.map { "#" + Self.quoted($0) },
            Self.text(in: view).map(Self.quoted), view.isHidden ? "hidden" : nil,
        ]
        lines.append(String(repeating: "  ", count: depth) + words.compactMap { $0 }.joined(separator: " "))
        if let controller = view.owningController, controller.isBarContainer {
            barContainerNames.insert("\(type(of: controller))")
        }
        guard !view.isHidden else { return }
        for subview in view.appSubviews { add(subview, in: view, depth: depth + 1) }
    }

    private static func text(in view: UIView) -> String? {
        let text: String? =
            switch view {
            case let label as UILabel: label.text
            case let button as UIButton: button.configuration?.title ?? button.currentTitle
            case let field as UITextField: field.text
            case let textView as UITextView: textView.text
            case let bar as UINavigationBar: bar.topItem?.title
            default: nil
            }
        return text?.isEmpty == false ? text : nil
    }

    /// To a hundredth of a point, with no trailing zeros and no minus on a zero.
    nonisolated static func figure(_ value: CGFloat) -> String {
        let rounded = (Double(value) * 100).rounded() / 100
        return Int(exactly: rounded).map(String.init) ?? String(rounded)
    }

    private static func quoted(_ text: String) -> String {
        let scalars = text.unicodeScalars.map { scalar in
            switch scalar {
            case "\"", "\\": "\\\(scalar)"
            case "\n": "\\n"
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}": "\\u{\(String(scalar.value, radix: 16))}"
            default: String(scalar)
            }
        }
        return "\"\(scalars.joined())\""
    }
}

extension UIViewController {
    /// The test kit does not depend on the library, so it goes by the names of the superclasses.
    fileprivate var isBarContainer: Bool {
        sequence(first: Mirror(reflecting: self), next: \.superclassMirror)
            .contains { String(reflecting: $0.subjectType) == "Onion.BarContainerViewController" }
    }
}
