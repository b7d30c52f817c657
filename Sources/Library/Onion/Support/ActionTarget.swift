import UIKit

#if os(Linux)
    @_spi(OnionRuntime) import OnionFoundation
#endif

/// Turns a closure into a target and an action. Controls and recognizers do not retain a target, so keep it.
///
/// On Linux there is no `@objc`, so there the action is registered by hand.
@MainActor
final class ActionTarget: NSObject {
    private let handler: @MainActor (AnyObject) -> Void

    /// - Parameter handler: Receives the sender.
    init(_ handler: @escaping @MainActor (AnyObject) -> Void) {
        self.handler = handler
    }

    #if os(Linux)
        static let action: Selector = {
            let action = Selector("performWithSender:")
            SelectorRegistry.register(action, for: ActionTarget.self) { target, arguments in
                if let sender = arguments[0] { target.handler(sender as AnyObject) }
                return nil
            }
            return action
        }()
    #else
        static var action: Selector { #selector(handle(_:)) }

        @objc private func handle(_ sender: AnyObject) {
            handler(sender)
        }
    #endif
}
