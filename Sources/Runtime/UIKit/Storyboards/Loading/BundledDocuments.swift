import OnionDocuments

/// Finds the storyboards and xibs of a bundle, where they lie as XML, and reads each once.
@MainActor
enum BundledDocuments {
    private static var documents: [URL: InterfaceDocument] = [:]
    private static var classNibNames: [Key: String?] = [:]

    private struct Key: Hashable {
        let type: ObjectIdentifier
        let bundle: URL
    }

    /// The file for a name, which may have a variant for the device, as in `Main~ipad.storyboard`.
    static func url(named name: String, extension type: String, in bundle: Bundle) -> URL? {
        name.isEmpty ? nil : bundle.url(forResource: name, withExtension: type).map(ProjectFiles.original)
    }

    /// Xcode would not have built an app with a damaged document, so here that ends the app.
    static func document(at url: URL) -> InterfaceDocument {
        if let known = documents[url] { return known }
        do {
            let document = try InterfaceDocument(contentsOf: url)
            documents[url] = document
            return document
        } catch {
            RuntimeLog.raise("NSInternalInconsistencyException", reason: error.description)
        }
    }

    /// How a bundle's documents are loaded: with the app's classes, assets and other storyboards.
    static func options(for bundle: Bundle) -> SceneLoader.Options {
        let languages = BundleLocalizations.searchList(
            ofFolder: bundle.resourcePath ?? "", language: LanguageChoice.current.bundleLanguage)
        let storyboards = ([nil] + languages.map { $0 + ".lproj" }).flatMap {
            bundle.paths(forResourcesOfType: "storyboard", inDirectory: $0)
        }
        return SceneLoader.Options(
            storyboards: storyboards.map { ProjectFiles.original(of: URL(fileURLWithPath: $0)) }, bundle: bundle,
            isLive: true)
    }

    /// The xib that a view controller class gets when it names none: `MenuView`, or else `MenuViewController`.
    static func nibName(for type: UIViewController.Type, in bundle: Bundle) -> String? {
        let key = Key(type: ObjectIdentifier(type), bundle: bundle.bundleURL)
        if let known = classNibNames[key] { return known }
        let name = String(String(describing: type).prefix { $0 != "<" })
        let names = (name.hasSuffix("ViewController") ? [String(name.dropLast("Controller".count))] : []) + [name]
        let found = names.first { url(named: $0, extension: "xib", in: bundle) != nil }
        classNibNames[key] = .some(found)
        return found
    }
}
