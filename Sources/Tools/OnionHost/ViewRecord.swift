import UIKit

/// One view of a laid-out screen. A tree is a flat list of these, parents first, so that no depth is too great.
package struct ViewRecord: Codable, Equatable {
    /// 0 for the root.
    package var depth: Int
    package var className: String
    /// Interface Builder's object id.
    package var id: String?
    /// The accessibility identifier.
    package var identifier: String?
    /// The class of the view controller whose view this is.
    package var controller: String?
    /// The x, y, width and height in the superview.
    package var frame: [Double]
    package var safeAreaInsets: Insets
    package var isHidden: Bool = false

    @MainActor
    static func tree(of root: UIView) -> [ViewRecord] {
        var records: [ViewRecord] = []
        var pending = [(view: root, depth: 0)]
        while let (view, depth) = pending.popLast() {
            let frame = view.frame
            records.append(
                ViewRecord(
                    depth: depth, className: view.reportedClassName, id: view.documentID,
                    identifier: view.accessibilityIdentifier, controller: view.controller?.reportedClassName,
                    frame: [frame.minX, frame.minY, frame.width, frame.height].map(Double.init),
                    safeAreaInsets: Insets(view.safeAreaInsets), isHidden: view.isHidden))
            pending += view.subviews.reversed().map { ($0, depth + 1) }
        }
        return records
    }
}
