/// The alert from before iOS 8, shown as a `UIAlertController`. It has no delegate.
open class UIAlertView: UIView {
    open var title: String = ""
    open var message: String?
    open var cancelButtonIndex: Int = -1
    open var numberOfButtons: Int { buttonTitles.count }

    private var buttonTitles: [String?] = []

    @discardableResult
    open func addButton(withTitle title: String?) -> Int {
        buttonTitles.append(title)
        return buttonTitles.count - 1
    }

    open func show() {
        let alert = UIAlertController(title: title, message: message, preferredStyle: .alert)
        for (index, title) in buttonTitles.enumerated() {
            alert.addAction(UIAlertAction(title: title, style: index == cancelButtonIndex ? .cancel : .default))
        }
        var front = UIApplication.shared.keyWindow?.rootViewController
        while let next = front?.presentedViewController { front = next }
        front?.present(alert, animated: true)
    }
}
