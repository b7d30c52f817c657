import Foundation

extension Bundle {
    /// The key of the app's `Info.plist` that lists the identifiers of its frameworks.
    package static let frameworksKey: String = "OnionFrameworkIdentifiers"
}

/// What `Bundle(identifier:)` becomes. The app's frameworks have their resources in the main bundle.
public func _bundle(identifier: String) -> Bundle? {
    let frameworks = Bundle.main.infoDictionary?[Bundle.frameworksKey] as? [String] ?? []
    return identifier == Bundle.main.bundleIdentifier || frameworks.contains(identifier)
        ? .main : Bundle(identifier: identifier)
}
