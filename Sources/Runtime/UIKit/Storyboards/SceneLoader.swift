import OnionDocuments

/// Makes the view controller and views of one scene of a storyboard or xib.
@MainActor
package struct SceneLoader {
    package struct Options: Sendable {
        /// Whether to build the scene as Interface Builder shows it: without the scenes that it contains, and with
        /// placeholder constraints and placeholder intrinsic sizes.
        package var canvas: Bool
        /// The system's margins for a cell or a lone view, in place of those that we would choose.
        package var margins: UIEdgeInsets?
        /// Where to look for storyboards that are referred to and do not lie beside the document.
        package var storyboards: [URL]
        /// Where the app's images, colours and translations are.
        package var bundle: Bundle?
        /// Whether the app's code is loaded, so that objects are of the classes that the document names.
        package var isLive: Bool

        package init(
            canvas: Bool = false, margins: UIEdgeInsets? = nil, storyboards: [URL] = [], bundle: Bundle? = nil,
            isLive: Bool = false
        ) {
            self.bundle = canvas ? nil : bundle
            self.isLive = isLive && !canvas
            self.canvas = canvas
            self.margins = margins
            self.storyboards = storyboards
        }
    }

    let source: SceneSource

    package init(document: InterfaceDocument, scene: Scene, options: Options = Options()) {
        let library = DocumentLibrary(files: options.storyboards)
        source = SceneSource(document: document, scene: scene, options: options, library: library)
    }

    /// The device, orientation and system of the canvas that the file was saved from, at the scene's stored size.
    package var canvasConfiguration: DeviceConfiguration {
        DeviceConfiguration(canvas: source.document.canvas, scene: source.scene)
    }

    /// Makes the scene's view controller, whose view loads when it is first asked for. A cell or another lone view is
    /// wrapped in a plain view controller.
    package func makeController() throws(DocumentError) -> UIViewController {
        // Views load later and cannot fail then, so whatever other files hold is checked now.
        if !source.options.canvas { try source.library.check(source.scene, in: source.document) }
        return source.scene.element.isController ? ControllerBuilder.make(source) : LoneViewController(source: source)
    }

    /// The scene's own root view, in a view controller that `makeController()` made.
    package func rootView(in controller: UIViewController) -> UIView {
        controller.loadViewIfNeeded()
        return (controller as? LoneViewController)?.content ?? controller.view
    }
}

extension UIView {
    /// What reports call the view's class: its custom class, or the Apple class that a placeholder stands for.
    package var reportedClassName: String { documentClassName ?? String(describing: type(of: self)) }
}

extension UIViewController {
    /// What reports call the view controller's class: its custom class, or the Apple class that a placeholder stands for.
    package var reportedClassName: String { documentClassName ?? String(describing: type(of: self)) }
}
