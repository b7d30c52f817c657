/// Changes the main menu, whose key commands an iPad's hardware keyboard can run.
@preconcurrency @MainActor
public protocol UIMenuBuilder {
    var system: UIMenuSystem { get }

    func menu(for identifier: UIMenu.Identifier) -> UIMenu?
    func action(for identifier: UIAction.Identifier) -> UIAction?
    func replace(menu replacedIdentifier: UIMenu.Identifier, with replacementMenu: UIMenu)
    func replaceChildren(
        ofMenu parentIdentifier: UIMenu.Identifier, from childrenBlock: ([UIMenuElement]) -> [UIMenuElement])
    func insertSibling(_ siblingMenu: UIMenu, beforeMenu siblingIdentifier: UIMenu.Identifier)
    func insertSibling(_ siblingMenu: UIMenu, afterMenu siblingIdentifier: UIMenu.Identifier)
    func insertChild(_ childMenu: UIMenu, atStartOfMenu parentIdentifier: UIMenu.Identifier)
    func insertChild(_ childMenu: UIMenu, atEndOfMenu parentIdentifier: UIMenu.Identifier)
    func remove(menu removedIdentifier: UIMenu.Identifier)
}

/// The main menu, or the context menus.
@preconcurrency @MainActor
open class UIMenuSystem: NSObject {
    public static let main: UIMenuSystem = UIMenuSystem()
    public static let context: UIMenuSystem = UIMenuSystem()

    // The main menu is built and validated afresh for each key, so there is nothing to mark.
    open func setNeedsRebuild() {}
    open func setNeedsRevalidate() {}
}

extension UIMenu.Identifier {
    public static let root: Self = Self("com.apple.menu.root")
    public static let application: Self = Self("com.apple.menu.application")
    public static let file: Self = Self("com.apple.menu.file")
    public static let edit: Self = Self("com.apple.menu.edit")
    public static let view: Self = Self("com.apple.menu.view")
    public static let window: Self = Self("com.apple.menu.window")
    public static let help: Self = Self("com.apple.menu.help")
    public static let about: Self = Self("com.apple.menu.about")
    public static let preferences: Self = Self("com.apple.menu.preferences")
    public static let services: Self = Self("com.apple.menu.services")
    public static let hide: Self = Self("com.apple.menu.hide")
    public static let quit: Self = Self("com.apple.menu.quit")
    public static let newScene: Self = Self("com.apple.menu.newScene")
    public static let openRecent: Self = Self("com.apple.menu.openRecent")
    public static let close: Self = Self("com.apple.menu.close")
    public static let print: Self = Self("com.apple.menu.print")
    public static let document: Self = Self("com.apple.menu.document")
    public static let undoRedo: Self = Self("com.apple.menu.undoRedo")
    public static let standardEdit: Self = Self("com.apple.menu.standardEdit")
    public static let find: Self = Self("com.apple.menu.find")
    public static let replace: Self = Self("com.apple.menu.replace")
    public static let share: Self = Self("com.apple.menu.share")
    public static let spelling: Self = Self("com.apple.menu.spelling")
    public static let substitutions: Self = Self("com.apple.menu.substitutions")
    public static let transformations: Self = Self("com.apple.menu.transformations")
    public static let speech: Self = Self("com.apple.menu.speech")
    public static let lookup: Self = Self("com.apple.menu.lookup")
    public static let learn: Self = Self("com.apple.menu.learn")
    public static let format: Self = Self("com.apple.menu.format")
    public static let toolbar: Self = Self("com.apple.menu.toolbar")
    public static let sidebar: Self = Self("com.apple.menu.sidebar")
    public static let fullscreen: Self = Self("com.apple.menu.fullscreen")
    public static let minimizeAndZoom: Self = Self("com.apple.menu.minimizeAndZoom")
    public static let bringAllToFront: Self = Self("com.apple.menu.bringAllToFront")
}

@MainActor
final class MainMenuBuilder: UIMenuBuilder {
    private static let standard: KeyValuePairs<UIMenu.Identifier, [UIMenu.Identifier]> = [
        .application: [.about, .preferences, .services, .hide, .quit],
        .file: [.newScene, .openRecent, .close, .print, .document],
        .edit: [
            .undoRedo, .standardEdit, .find, .replace, .share, .spelling, .substitutions, .transformations, .speech,
            .lookup, .learn, .format,
        ],
        .view: [.toolbar, .sidebar, .fullscreen],
        .window: [.minimizeAndZoom, .bringAllToFront],
        .help: [],
    ]

    private var root: UIMenu = UIMenu(
        identifier: .root,
        children: standard.map { UIMenu(identifier: $0, children: $1.map { UIMenu(identifier: $0) }) })

    var system: UIMenuSystem { .main }

    static func keyCommands() -> [UIKeyCommand] {
        guard UIDevice.current.userInterfaceIdiom == .pad else { return [] }
        let builder = MainMenuBuilder()
        UIApplication.shared.buildMenu(with: builder)
        (UIApplication.shared.delegate as? UIResponder)?.buildMenu(with: builder)
        return builder.root.leaves.compactMap { $0 as? UIKeyCommand }
    }

    func menu(for identifier: UIMenu.Identifier) -> UIMenu? {
        func find(in menu: UIMenu) -> UIMenu? {
            menu.identifier == identifier ? menu : menu.children.lazy.compactMap { ($0 as? UIMenu).flatMap(find) }.first
        }
        return find(in: root)
    }

    func action(for identifier: UIAction.Identifier) -> UIAction? {
        root.leaves.compactMap { $0 as? UIAction }.first { $0.identifier == identifier }
    }

    func replace(menu identifier: UIMenu.Identifier, with menu: UIMenu) { change(identifier) { _ in [menu] } }
    func remove(menu identifier: UIMenu.Identifier) { change(identifier) { _ in [] } }
    func insertSibling(_ menu: UIMenu, beforeMenu identifier: UIMenu.Identifier) { change(identifier) { [menu, $0] } }
    func insertSibling(_ menu: UIMenu, afterMenu identifier: UIMenu.Identifier) { change(identifier) { [$0, menu] } }

    func insertChild(_ menu: UIMenu, atStartOfMenu identifier: UIMenu.Identifier) {
        replaceChildren(ofMenu: identifier) { [menu] + $0 }
    }

    func insertChild(_ menu: UIMenu, atEndOfMenu identifier: UIMenu.Identifier) {
        replaceChildren(ofMenu: identifier) { $0 + [menu] }
    }

    func replaceChildren(ofMenu identifier: UIMenu.Identifier, from block: ([UIMenuElement]) -> [UIMenuElement]) {
        change(identifier) { [$0.replacingChildren(block($0.children))] }
    }

    private func change(_ identifier: UIMenu.Identifier, to replacement: (UIMenu) -> [UIMenu]) {
        func changed(_ element: UIMenuElement) -> [UIMenuElement] {
            guard let menu = element as? UIMenu else { return [element] }
            return menu.identifier == identifier
                ? replacement(menu) : [menu.replacingChildren(menu.children.flatMap(changed))]
        }
        root = changed(root).first as? UIMenu ?? UIMenu(identifier: .root)
    }
}
