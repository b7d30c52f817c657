import UIKit

// Changing the pages, and turning them, from code.
extension PagerViewController {
    /// Goes straight to a page, without creating those in between.
    ///
    /// This and the other changes run in turn, and each uses the indices as they are when it runs. A later change, or a
    /// finger, cuts the animation of an earlier one short. `completion` runs once.
    public func showPage(at index: Int, animated: Bool = true, completion: (() -> Void)? = nil) {
        change(interrupts: index != currentIndex, completion: completion) { [self] done in
            guard isValid(index) else { return done() }
            // A loop goes the shorter way round.
            let ahead = (index - currentIndex + pageCount) % pageCount
            let isForward = loops ? ahead <= pageCount / 2 : index > currentIndex
            turn(from: currentPage, to: index, isForward: isForward, animated: animated, then: done)
        }
    }

    /// Adds a page. The page that shows stays, though its index may change.
    public func insertPage(at index: Int, _ page: @escaping () -> UIViewController, completion: (() -> Void)? = nil) {
        change(completion: completion) { [self] done in
            guard ownsPages(), index == pageCount || isValid(index) else { return done() }
            let old = currentPage
            pages.insert(PagerPage(page), at: index)
            let target = old != nil && index <= currentIndex ? currentIndex + 1 : currentIndex
            turn(from: old, to: target, hasNewPages: true, then: done)
        }
    }

    /// Removes a page. If it is the current one, the next page is shown, or the previous one if it was the last.
    public func deletePage(at index: Int, animated: Bool = true, completion: (() -> Void)? = nil) {
        change(completion: completion) { [self] done in
            guard ownsPages(), isValid(index) else { return done() }
            let old = currentPage
            pages.remove(at: index)
            let target = max(min(index < currentIndex ? currentIndex - 1 : currentIndex, pageCount - 1), 0)
            turn(from: old, to: target, isForward: target == index, animated: animated, hasNewPages: true, then: done)
        }
    }

    /// Drops all pages, and asks the ``dataSource`` again. A current page that it gives again stays on screen.
    ///
    /// - Parameters:
    ///   - index: The page to show. By default the current index, or the last page if there are fewer now.
    ///   - completion: Runs once, when the page shows.
    public func reloadData(showing index: Int? = nil, completion: (() -> Void)? = nil) {
        change(completion: completion) { [self] done in
            let old = currentPage
            pages = (0..<max(dataSource?.numberOfPages(in: self) ?? 0, 0)).map { index in
                PagerPage { [unowned self] in
                    if let dataSource { return dataSource.pager(self, pageAt: index) }
                    Misuse.report("A pager's data source has been released. The pager holds it weakly, so keep it.")
                    return UIViewController()
                }
            }
            let target = max(min(index ?? currentIndex, pageCount - 1), 0)
            if let old, !pages.isEmpty, pages[target].controller === old.content.made { pages[target].slot = old.slot }
            turn(from: old, to: target, hasNewPages: true, then: done)
        }
    }

    /// Lays the pages out afresh, at rest on the current one.
    func rearrange() {
        change(completion: nil) { [self] done in
            layOutPages()
            done()
        }
    }

    private func isValid(_ index: Int) -> Bool {
        if pages.indices.contains(index) { return true }
        Misuse.report("Index \(index) is out of range for a pager of \(pageCount) pages. Check it against `pageCount`.")
        return false
    }

    private func ownsPages() -> Bool {
        if dataSource == nil { return true }
        Misuse.report("This pager gets its pages from a data source. Change them there, and call reloadData().")
        return false
    }

    private func change(
        interrupts: Bool = true, completion: (() -> Void)?, _ change: @escaping TransitionQueue.Transition
    ) {
        TransitionQueue.of(self).enqueue(interrupts: interrupts, completion: completion) { [self] done in
            isTurning = true
            if isViewLoaded { comeToRest() }
            change { [self] in
                isTurning = false
                done()
            }
        }
    }

    /// Makes the page at an index current. Both pages lie in that one's place, and a transition slides them.
    private func turn(
        from old: PagerPage?, to index: Int, isForward: Bool = true, animated: Bool = false, hasNewPages: Bool = false,
        then done: @escaping () -> Void
    ) {
        let hasNewIndex = index != currentIndex
        currentIndex = index
        let new = currentPage
        let leaving = old?.content.made
        let arriving = new?.controller
        if isViewLoaded { layOutPages() }
        if hasNewPages { follower?.pagesDidChange() }
        let finish = { [self] in
            if old?.slot !== new?.slot { old?.slot.removeFromSuperview() }
            placedPages = new?.slot.superview == nil ? [] : [new].compactMap { $0 }
            if hasNewIndex || leaving !== arriving { announceCurrentPage() }
            done()
        }
        guard arriving.map(canEmbed) != false else { return finish() }
        guard isViewLoaded else {
            swapBeforeLoading(leaving, for: arriving)
            return finish()
        }
        guard leaving !== arriving || arriving?.parent !== self || old?.slot !== new?.slot else {
            announceProgress()
            return finish()
        }
        let edge: ContainerEdge = axis == .horizontal ? .trailing : .bottom
        var swap = ChildSwap(
            in: self, from: leaving === arriving ? nil : leaving, to: arriving,
            at: new.map { placement(of: $0, at: index) },
            transition: animated ? .slide(from: isForward ? edge : edge.opposite) : .none)
        swap.animatedView = \.superview
        swap.allowsTouches = true
        swap.didPlace = { [self] in visibleChild = arriving?.parent === self ? arriving : nil }
        swap.alongside = { [self] in announceProgress() }
        swap.run(then: finish)
    }
}
