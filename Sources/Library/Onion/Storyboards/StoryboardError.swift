/// Why a ``Storyboardable`` view controller could not be made. Its description states the fix.
public enum StoryboardError: Error, Equatable, CustomStringConvertible {
    case missingStoryboard(String, bundle: String)
    case noInitialController(storyboard: String)
    case missingIdentifier(String, storyboard: String)
    case wrongClass(found: String, expected: String, storyboard: String)

    public var description: String {
        switch self {
        case .missingStoryboard(let name, let bundle):
            "There is no \(name).storyboard in \(bundle). Add it to the target, or pass fileName: or bundle:."
        case .noInitialController(let storyboard):
            "\(storyboard).storyboard has no entry point. Tick “Is Initial View Controller” for one of its scenes."
        case .missingIdentifier(let identifier, let storyboard):
            "No scene of \(storyboard).storyboard has the Storyboard ID “\(identifier)”. Set it in the Identity inspector."
        case .wrongClass(let found, let expected, let storyboard):
            "\(storyboard).storyboard made a \(found), not a \(expected). Set the scene's class and module in the Identity inspector."
        }
    }
}
