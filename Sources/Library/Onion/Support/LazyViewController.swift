import UIKit

/// A child that is made when it is first needed.
@MainActor
final class LazyViewController {
    private let make: () -> UIViewController
    private(set) var made: UIViewController?

    var controller: UIViewController {
        let controller = made ?? make()
        made = controller
        return controller
    }

    init(_ make: @escaping () -> UIViewController) { self.make = make }

    /// Lets the view controller go. It is made again when it is next needed.
    func discard() { made = nil }
}
