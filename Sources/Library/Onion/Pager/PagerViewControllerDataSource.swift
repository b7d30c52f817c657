import UIKit

/// Supplies the pages of a ``PagerViewController``.
@preconcurrency @MainActor
public protocol PagerViewControllerDataSource: AnyObject {
    /// Read at each ``PagerViewController/reloadData(showing:completion:)``.
    func numberOfPages(in pager: PagerViewController) -> Int

    /// Called when a page is first needed, and again if the pager has released it since.
    func pager(_ pager: PagerViewController, pageAt index: Int) -> UIViewController

    /// The title for a tab strip. With nil, which is the default, the page is made and asked for its `title`.
    func pager(_ pager: PagerViewController, titleForPageAt index: Int) -> String?
}

extension PagerViewControllerDataSource {
    public func pager(_ pager: PagerViewController, titleForPageAt index: Int) -> String? { nil }
}

/// What follows a pager from outside, as a tab strip does, and leaves the pager's closures to the app.
@MainActor
protocol PagerFollower: AnyObject {
    /// The number of pages, or a title, has changed.
    func pagesDidChange()
    func pagerDidMove()
}
