import UIKit

/// Where something happened, in a form that is cheap to keep. `SourceLocator` finds the line of the few that matter.
enum Site: Hashable {
    case line(file: String, line: Int)
    /// The innermost call of the app's.
    case call(CallStack)
    /// The call that made a view. For one of the app's classes, that is outside the view's own initializers.
    case making(CallStack, isAppClass: Bool)

    var addresses: [UInt] {
        switch self {
        case .line: []
        case .call(let stack), .making(let stack, _): stack.addresses
        }
    }
}
