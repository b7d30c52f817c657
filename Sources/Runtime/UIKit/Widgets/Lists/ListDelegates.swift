// UIKit's lists redeclare `UIScrollView.delegate` with a narrower type, which a Swift override cannot do. So
// assignments go to that property, and these protocols add an overload for code that needs the narrower type.

/// Gives `UITableView.delegate` its type.
@preconcurrency @MainActor
public protocol _TableDelegating: UIScrollView {}

extension _TableDelegating {
    @_disfavoredOverload
    public var delegate: (any UITableViewDelegate)? {
        get { (self as UIScrollView).delegate as? any UITableViewDelegate }
        set { (self as UIScrollView).delegate = newValue }
    }
}

/// Gives `UICollectionView.delegate` its type.
@preconcurrency @MainActor
public protocol _CollectionDelegating: UIScrollView {}

extension _CollectionDelegating {
    @_disfavoredOverload
    public var delegate: (any UICollectionViewDelegate)? {
        get { (self as UIScrollView).delegate as? any UICollectionViewDelegate }
        set { (self as UIScrollView).delegate = newValue }
    }
}
