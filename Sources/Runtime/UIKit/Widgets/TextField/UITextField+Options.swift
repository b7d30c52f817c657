extension UITextField {
    public enum BorderStyle: Int, Sendable { case none, line, bezel, roundedRect }

    public enum ViewMode: Int, Sendable { case never, whileEditing, unlessEditing, always }

    public enum DidEndEditingReason: Int, Sendable { case committed }

    public nonisolated static let textDidBeginEditingNotification: Notification.Name = .init(
        "UITextFieldTextDidBeginEditingNotification")
    public nonisolated static let textDidEndEditingNotification: Notification.Name = .init(
        "UITextFieldTextDidEndEditingNotification")
    public nonisolated static let textDidChangeNotification: Notification.Name = .init(
        "UITextFieldTextDidChangeNotification")
}
