// Editing, with the delegate's calls, the control events and the notifications in Apple's order.
extension UITextField: TypingTarget {
    func delegateAllowsBeginning() -> Bool { delegate?.textFieldShouldBeginEditing(self) != false }

    func didBeginEditing() {
        if clearsOnBeginEditing, delegate?.textFieldShouldClear(self) != false { text = "" }
        invalidateSizeAndLayout()
        delegate?.textFieldDidBeginEditing(self)
        announce(.editingDidBegin, Self.textDidBeginEditingNotification)
    }

    func delegateAllowsEnding() -> Bool { delegate?.textFieldShouldEndEditing(self) != false }

    func didEndEditing() {
        invalidateSizeAndLayout()
        announce(.editingDidEnd, Self.textDidEndEditingNotification)
        delegate?.textFieldDidEndEditing(self, reason: .committed)
    }

    func accepts(typed text: String) -> Bool {
        guard text == "\n" else {
            let range = text.isEmpty ? buffer.deletion : buffer.target
            return text.isEmpty && range.length == 0
                || delegate?.textField(self, shouldChangeCharactersIn: range, replacementString: text) != false
        }
        guard hasText || !enablesReturnKeyAutomatically, delegate?.textFieldShouldReturn(self) != false else {
            return false
        }
        sendActions(for: [.editingDidEndOnExit, .primaryActionTriggered])
        // As on iOS, an action for this event makes the return key dismiss the keyboard.
        if allControlEvents.contains(.editingDidEndOnExit) { resignFirstResponder() }
        return false
    }

    func edit(_ range: NSRange, to text: String) {
        buffer.replace(range, with: text.replacing("\n", with: " "), attributes: typingAttributes)
        announce(.editingChanged, Self.textDidChangeNotification)
        delegate?.textFieldDidChangeSelection(self)
    }

    func selectionDidChange() { delegate?.textFieldDidChangeSelection(self) }

    func clear() {
        guard delegate?.textFieldShouldClear(self) != false else { return }
        edit(buffer.wholeRange, to: "")
        becomeFirstResponder()
    }

    private func announce(_ event: Event, _ name: Notification.Name) {
        sendActions(for: event)
        NotificationCenter.default.post(name: name, object: self)
    }
}
