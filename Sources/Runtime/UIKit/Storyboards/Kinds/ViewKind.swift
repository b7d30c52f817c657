import OnionDocuments

/// How one kind of view element is built. `ViewKind+Table.swift` has those that need more than their name.
///
/// Making the object is apart from setting its properties and adding its contents, so that the same entry can
/// serve an app's own subclass.
@MainActor
struct ViewKind {
    typealias Maker = @MainActor (CGRect, StoredObject) -> UIView
    typealias ContentMaker = @MainActor (UIView, StoredObject, SceneBuilder) -> Void

    /// Apple's name for the class.
    let className: String
    let make: Maker
    let properties: [Property]
    /// Adds what the element holds in other ways than as subviews, such as a content view or cells.
    let addContents: ContentMaker
    /// What stands in for a class that the runtime lacks; nil for a real one.
    let shortcoming: String?

    init(
        _ className: String, _ properties: [Property] = [], shortcoming: String? = nil,
        contents: @escaping ContentMaker = { _, _, _ in }, make: @escaping Maker
    ) {
        self.className = className
        self.make = make
        self.properties = Property.view + properties
        self.addContents = contents
        self.shortcoming = shortcoming
    }

    /// A labelled box.
    static func placeholder(_ className: String) -> Self {
        Self(className, shortcoming: "is a placeholder") { frame, stored in
            PlaceholderView(frame: frame, caption: stored["customClass"] ?? className)
        }
    }

    static func of(_ element: Element) -> ViewKind {
        table[element.name] ?? .named(element.presumedClassName) ?? .placeholder(element.presumedClassName)
    }

    /// One of UIKit's views for which the element's attributes are all that there is to read.
    private static func named(_ className: String) -> Self? {
        guard let type = _typeByName("UIKit.\(className)") as? UIView.Type, !(type is UIWindow.Type) else { return nil }
        return Self(className, Property.control) { frame, _ in
            let view = type.init(coder: .blank) ?? PlaceholderView(frame: frame, caption: className)
            view.frame = frame
            return view
        }
    }
}

extension Element {
    /// The class that an element's name suggests: `UIStepper` for `stepper`.
    var presumedClassName: String { "UI" + name.prefix(1).uppercased() + name.dropFirst() }
}
