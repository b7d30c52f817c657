/// A responder that takes typed text. It raises the keyboard when it becomes the first.
@preconcurrency @MainActor
public protocol UIKeyInput: UITextInputTraits {
    var hasText: Bool { get }

    func insertText(_ text: String)
    func deleteBackward()
}
