import UIKit

// Keeping the children in line with the scroll position.
extension PagerViewController {
    func trackDidScroll() {
        guard !isTurning, !pages.isEmpty, TransitionQueue.of(self).isIdle else { return }
        // Changes that callbacks ask for wait until the pages have been brought in line with the position.
        enqueueTransition { [self] done in
            show(track.visiblePages)
            announceProgress()
            done()
        }
    }

    /// The current page is leaving for as long as another is in sight, and that one is entering.
    func show(_ visible: ClosedRange<Int>) {
        let former = currentIndex
        currentPosition = min(max(currentPosition, visible.lowerBound), visible.upperBound)
        currentIndex = index(at: currentPosition)
        let wanted = visible.map { pages[index(at: $0)] }
        for page in placedPages where !wanted.contains(where: { $0 === page }) {
            if page.content.made?.parent === self { page.content.made?.unembed() }
            page.slot.removeFromSuperview()
            placedPages.removeAll { $0 === page }
        }
        for position in [currentPosition] + visible.filter({ $0 != currentPosition }) {
            let page = pages[index(at: position)]
            guard canEmbed(page.controller) else { continue }
            let embedding = Embedding.adopt(page.controller, by: self)
            let placement = placement(of: page, at: position)
            if embedding.placement == nil {
                setPresence(.entering, of: page.controller, animated: true)
                embedding.placeView(placement)
                embedding.finishArriving()
            }
            guard let child = embedding.resident else { continue }
            let isCurrent = position == currentPosition
            setPresence(visible.count == 1 ? .shown : isCurrent ? .leaving : .entering, of: child, animated: true)
            if isCurrent { visibleChild = child }
        }
        if currentIndex != former { announceCurrentPage() }
    }

    /// Stops any drag or deceleration, on the current page.
    func comeToRest() {
        currentPosition = currentIndex
        track.rest(at: currentIndex)
        if !pages.isEmpty { show(currentIndex...currentIndex) }
    }

    /// Any other page that is in sight comes to lie in the current one's place, and is taken out or slid away next.
    func layOutPages() {
        currentPosition = currentIndex
        track.arrange(pageCount: pageCount, loops: loops, restingAt: currentIndex)
        for page in placedPages { page.slot.place(at: track.frame(ofPage: currentIndex)) }
        updatePageControl()
    }

    /// Puts a page's slot in the scroll view, or moves it there.
    func placement(of page: PagerPage, at position: Int) -> Placement {
        page.slot.place(at: track.frame(ofPage: position))
        if !placedPages.contains(where: { $0 === page }) {
            placedPages.append(page)
            page.slot.layoutMargins = view.layoutMargins
            track.addSubview(page.slot)
        }
        return Placement(in: page.slot)
    }

    func announceProgress() {
        timer.restart()
        follower?.pagerDidMove()
        onProgress?(progress)
    }

    func announceCurrentPage() {
        updatePageControl()
        releasePages(beyond: keptPageDistance)
        if viewIfLoaded?.window != nil { UIAccessibility.post(notification: .layoutChanged, argument: nil) }
        onPageChange?(currentIndex)
    }

    private func index(at position: Int) -> Int { (position % pageCount + pageCount) % pageCount }
}
