import OnionDocuments
import UIKit

/// A scene's view controller, inside the navigation and tab bar controllers that its storyboard gives it.
@MainActor
struct ContainedScene {
    /// What goes into the window.
    let outermost: UIViewController
    let controller: UIViewController

    init(_ scene: Scene, in document: InterfaceDocument, options: SceneLoader.Options) throws {
        func make(_ scene: Scene) throws -> UIViewController {
            try SceneLoader(document: document, scene: scene, options: options).makeController()
        }
        let route = options.canvas ? (start: scene, steps: []) : SceneMap(document).route(to: scene)
        let outermost = try make(route.start)
        var current: UIViewController? = outermost
        for step in route.steps {
            switch step {
            case .child(let child): current = current.flatMap { Self.select(child, in: $0) }
            case .pushed(let pushed, let previous):
                guard let stack = current as? UINavigationController else {
                    current = nil
                    break
                }
                stack.loadViewIfNeeded()
                if stack.topViewController?.documentID != previous.id {
                    stack.viewControllers.append(try Self.standIn(for: previous, in: document, options: options))
                }
                current = try make(pushed)
                if let current { stack.pushViewController(current, animated: false) }
            }
        }
        // The container's own code may have put other view controllers in the place of its storyboard's.
        controller = try current ?? make(scene)
        self.outermost = current == nil ? controller : outermost
    }

    /// Brings one of a container's children to the front. Nil if it has no such child.
    private static func select(_ scene: Scene, in container: UIViewController) -> UIViewController? {
        func select() -> UIViewController? {
            let tabs = container as? UITabBarController
            let children = tabs?.viewControllers ?? (container as? UINavigationController)?.viewControllers
            guard let child = children?.first(where: { $0.documentID == scene.id }) else { return nil }
            tabs?.selectedViewController = child
            return child
        }
        // Before, so that no other tab's view is loaded. After, since `viewDidLoad` often chooses a tab.
        _ = select()
        container.loadViewIfNeeded()
        return select()
    }

    /// The scene below a pushed one gives only the back button's title, so its code is neither run nor checked.
    private static func standIn(for scene: Scene, in document: InterfaceDocument, options: SceneLoader.Options) throws
        -> UIViewController
    {
        var options = options
        options.isLive = false
        let observer = exchange(&RuntimeWatch.observer, with: nil)
        defer { RuntimeWatch.observer = observer }
        return try SceneLoader(document: document, scene: scene, options: options).makeController()
    }
}
