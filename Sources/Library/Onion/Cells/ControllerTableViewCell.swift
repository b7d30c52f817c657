import UIKit

/// A table view's cell that shows a view controller.
///
///     let cell = tableView.dequeueReusableCell(withIdentifier: "offers", for: indexPath) as! ControllerTableViewCell
///     cell.host(offers, in: self)
///
/// The view controller is a child while the cell is in use, and gets its containment and appearance calls as the cell
/// comes and goes. Its constraints, or its `preferredContentSize`, size the cell.
open class ControllerTableViewCell: UITableViewCell {
    /// The view controller that the cell shows. It is released when the cell is reused.
    public var hostedController: UIViewController? { hosting?.controller }

    private var hosting: CellHost?

    /// Shows a view controller, in place of any other. It leaves a cell that showed it before.
    ///
    /// - Parameters:
    ///   - controller: The view controller to show.
    ///   - parent: The view controller that the table view belongs to.
    public func host(_ controller: UIViewController, in parent: UIViewController) {
        hosting = hosting ?? CellHost(in: contentView, fitsWidth: false) { [weak self] in self?.invalidateSize() }
        hosting?.host(controller, in: parent)
    }

    /// Has the cell measured again, after the view controller's constraints have changed. A new
    /// `preferredContentSize` does this by itself.
    public func invalidateSize() {
        guard window != nil, !isHidden else { return }
        enclosing(UITableView.self)?.performBatchUpdates(nil)
    }

    open override var isHidden: Bool {
        didSet {
            guard isHidden != oldValue else { return }
            if isHidden { hosting?.cellDidLeave() } else if superview != nil { hosting?.cellDidReturn() }
        }
    }

    open override func didMoveToSuperview() {
        super.didMoveToSuperview()
        if superview == nil { hosting?.cellDidLeave() } else if !isHidden { hosting?.cellDidReturn() }
    }

    open override func prepareForReuse() {
        super.prepareForReuse()
        hosting?.clear()
    }
}
