import UIKit

extension UIView {
    /// The nearest view controller in the responder chain.
    var owningViewController: UIViewController? {
        sequence(first: self as UIResponder, next: \.next).lazy.compactMap { $0 as? UIViewController }.first
    }
}
