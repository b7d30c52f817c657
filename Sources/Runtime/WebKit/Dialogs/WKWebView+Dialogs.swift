import OnionWebEngine

extension WKWebView {
    func runDialog(_ question: Question, reply: @escaping @MainActor (Answer) -> Void) {
        let frame: WKFrameInfo = WKFrameInfo(in: self)
        switch (question, uiDelegate) {
        case (.alert(let text), let delegate?):
            delegate.webView(self, runJavaScriptAlertPanelWithMessage: text, initiatedByFrame: frame) { reply(.no) }
        case (.confirm(let text), let delegate?):
            delegate.webView(self, runJavaScriptConfirmPanelWithMessage: text, initiatedByFrame: frame) {
                reply($0 ? .yes : .no)
            }
        case (.prompt(let text, let defaultText), let delegate?):
            delegate.webView(
                self, runJavaScriptTextInputPanelWithPrompt: text, defaultText: defaultText, initiatedByFrame: frame
            ) { reply($0.map(Answer.text) ?? .no) }
        default:
            reply(.no)
        }
    }

    /// The new page has no `window.opener`, since WebKit's own window is refused before the delegate is asked.
    func openWindow(for asked: NavigationAction) {
        let action: WKNavigationAction = WKNavigationAction(asked, in: self)
        uiDelegate?.webView(self, createWebViewWith: configuration, for: action, windowFeatures: WKWindowFeatures())?
            .load(action.request)
    }

    /// Shows the options of a `<select>`, in an action sheet where a phone has a menu.
    func offer(_ options: [String], reply: @escaping @MainActor (Answer) -> Void) {
        guard let root = window?.rootViewController else { return reply(.no) }
        let sheet: UIAlertController = UIAlertController(title: nil, message: nil, preferredStyle: .actionSheet)
        for (index, option) in options.enumerated() {
            sheet.addAction(UIAlertAction(title: option, style: .default) { _ in reply(.choice(index)) })
        }
        sheet.addAction(UIAlertAction(title: "Cancel", style: .cancel) { _ in reply(.no) })
        sheet.popoverPresentationController?.sourceView = self
        Array(sequence(first: root, next: \.presentedViewController)).last?.present(sheet, animated: true)
    }
}
