import UIKit

extension NSLayoutConstraint {
    func withPriority(_ priority: UILayoutPriority) -> NSLayoutConstraint {
        self.priority = priority
        return self
    }
}

extension UILayoutPriority {
    /// For a constraint that may break on a small screen, where a required one would be a conflict.
    static let almostRequired: UILayoutPriority = UILayoutPriority(999)
}
