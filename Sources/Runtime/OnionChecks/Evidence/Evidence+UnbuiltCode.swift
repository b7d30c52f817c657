import OnionDocuments
import OnionSimulator
import UIKit

// What a storyboard's code might do, when that code is not running. On the canvas, placeholders stand in for the code.
extension Evidence {
    /// Whether an object stands in for one of a class of the app's.
    func lacksCode(_ object: AnyObject) -> Bool {
        guard let origin = origin(of: object), !origin.options.canvas else { return false }
        return origin.element["customClass"] != nil && origin.customClass(of: origin.element) == nil
    }

    /// Whether unbuilt code has a reference to an object, through which it may fill, hide or change it.
    func isInReachOfCode(_ object: AnyObject) -> Bool {
        guard let origin = origin(of: object), !origin.options.canvas, let id = origin.element.id else { return false }
        return lacksCode(object) || unbuiltOutlets(in: origin).contains(id)
    }

    /// Whether unbuilt code is set up to move the view: through a constraint's outlet, or by replacing a placeholder.
    func mayBeMovedByCode(_ view: UIView) -> Bool {
        view.controller == nil
            && (view.mentioningConstraints.contains(where: isInReachOfCode) || hasPlaceholders(view))
    }

    /// Whether the document says that the view gets its size or some of its constraints at run time.
    func hasPlaceholders(_ view: UIView) -> Bool {
        guard let origin = origin(of: view), !origin.options.canvas, let id = origin.element.id else { return false }
        guard placeholderViews(in: origin).contains(id) else { return false }
        let runsCode = origin.scene.element.isController && origin.options.isLive
        return !runsCode || view.nearestController.map(lacksCode) != false
    }

    /// Whether the view is missing what gives it its size on a phone: its custom class, its image or its content.
    func mayLackContent(_ view: UIView) -> Bool {
        guard let origin = origin(of: view), !origin.options.canvas else { return false }
        let isPictureMissing =
            (view as? UIImageView).map { $0.image == nil && origin.element["image"] != nil }
            ?? (view as? UIButton).map { button in
                button.currentImage == nil && button.currentBackgroundImage == nil
                    && origin.element.children.contains { $0["image"] != nil || $0["backgroundImage"] != nil }
            } ?? false
        return isPictureMissing || isInReachOfCode(view) || hasPlaceholders(view)
            || (origin.element.name == "containerView" && view.nearestController.map(lacksCode) == true)
    }
}
