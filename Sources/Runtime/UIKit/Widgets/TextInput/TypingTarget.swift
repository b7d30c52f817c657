/// One of UIKit's own text views, whose delegate may refuse what is typed.
@MainActor
protocol TypingTarget: UIView {
    var buffer: TextBuffer { get set }
    /// Whether it was asked to be the first responder before it had a window.
    var wantsFocus: Bool { get set }

    /// Whether the key is to be passed on. An empty text stands for the delete key.
    func accepts(typed text: String) -> Bool
    func edit(_ range: NSRange, to text: String)
    func selectionDidChange()
    func caretRect(for position: UITextPosition) -> CGRect
}

extension TypingTarget {
    var caretFrame: CGRect { caretRect(for: UITextPosition(buffer.selection.upperBound)) }

    /// Whether it can be the first responder now. Without a window it remembers the request.
    func claimFocus() -> Bool {
        wantsFocus = window == nil
        return !wantsFocus && canBecomeFirstResponder
    }

    /// Takes up a request that came before the window did.
    func takeFocusIfWanted() {
        guard window != nil, exchange(&wantsFocus, with: false) else { return }
        UpdateCycle.afterCommit { [weak self] in self?.becomeFirstResponder() }
    }

    /// Shows text that is being composed, in place of any before it. An empty text takes that away.
    func mark(_ text: String, selecting selection: NSRange) {
        guard !text.isEmpty || buffer.marked != nil else { return }
        buffer.pendingMark = selection
        edit(buffer.target, to: text)
    }

    /// Changes the selection as the user does, which the delegate hears of.
    func select(_ range: NSRange) {
        guard range != buffer.selection else { return }
        (buffer.selection, buffer.marked) = (range, nil)
        selectionDidChange()
    }

    /// The caret's place that is nearest to a point, on the nearest line.
    func stop(nearest point: CGPoint) -> Int {
        let stops = buffer.stops
        func rect(_ index: Int) -> CGRect { caretRect(for: UITextPosition(stops[index])) }
        let y = min(max(point.y, rect(0).midY), rect(stops.count - 1).midY)
        var (low, high) = (0, stops.count - 1)
        while low < high {
            let middle = (low + high) / 2
            let caret = rect(middle)
            if caret.maxY < y || caret.minY <= y && caret.minX < point.x { low = middle + 1 } else { high = middle }
        }
        guard low > 0, case (let before, let after) = (rect(low - 1), rect(low)), before.maxY >= y else {
            return stops[low]
        }
        return stops[after.minY > y || point.x - before.minX < after.minX - point.x ? low - 1 : low]
    }
}
