import OnionDocuments

/// A view of a module above UIKit that storyboards can hold.
@preconcurrency @MainActor
package protocol FrameworkView: UIView {
    /// Takes what an element stores beyond the properties of every view.
    func read(_ element: Element)
}

extension ViewKind {
    /// A class of a higher module, found in Swift's registry of types. It is a placeholder in a program that does not
    /// link the module, and on the canvas, where Interface Builder draws a labelled box too.
    static func framework(_ className: String, in module: String, warns: Bool = true) -> ViewKind {
        let own = Property { (view: UIView, stored) in (view as? any FrameworkView)?.read(stored.element) }
        return ViewKind(className, [own]) { frame, stored in
            guard !stored.source.options.canvas else { return PlaceholderView(frame: frame, caption: className) }
            guard let view = (_typeByName("\(module).\(className)") as? UIView.Type)?.init(coder: .blank) else {
                if warns {
                    stored.source.warn(at: stored.element, "\(module) is not linked, so \(className) is a placeholder")
                }
                return PlaceholderView(frame: frame, caption: className)
            }
            view.frame = frame
            return view
        }
    }
}
