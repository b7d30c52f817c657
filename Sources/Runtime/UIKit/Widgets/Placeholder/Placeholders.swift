/// Labels the stand-ins that the rewrite declares for unknown views and view controllers.
@_spi(OnionRuntime) @MainActor
public enum Placeholders {
    public static func draw(_ view: UIView, caption: String) {
        PlaceholderView.draw(caption: caption, in: view.bounds)
    }

    /// Puts the label behind whatever a subclass adds.
    public static func fill(_ controller: UIViewController, caption: String) {
        let placeholder = PlaceholderView(frame: controller.view.bounds, caption: caption)
        placeholder.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        controller.view.backgroundColor = controller.view.backgroundColor ?? .systemBackground
        controller.view.insertSubview(placeholder, at: 0)
    }
}
