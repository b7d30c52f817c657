@_exported import Foundation

/// The two names of UIKit's that the visual format's parser needs.
enum NSLayoutConstraint {
    enum Axis { case horizontal, vertical }

    enum Relation: String {
        case equal = "=="
        case lessThanOrEqual = "<="
        case greaterThanOrEqual = ">="

        var symbol: String { rawValue }
    }
}
