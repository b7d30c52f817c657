import UIKit

/// Edge insets as plain numbers.
package struct Insets: Codable, Equatable, Sendable {
    /// Top, left, bottom, right.
    package let edges: [Double]

    package init(top: Double, left: Double, bottom: Double, right: Double) {
        edges = [top, left, bottom, right]
    }

    init(_ insets: UIEdgeInsets) {
        self.init(top: insets.top, left: insets.left, bottom: insets.bottom, right: insets.right)
    }
}

extension UIEdgeInsets {
    init(_ insets: Insets) {
        self.init(top: insets.edges[0], left: insets.edges[1], bottom: insets.edges[2], right: insets.edges[3])
    }
}
