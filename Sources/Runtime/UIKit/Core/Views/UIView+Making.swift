extension UIView {
    /// Makes an instance of a class that is chosen at run time, such as a registered cell's.
    static func makeBlank() -> UIView { makeInstance(frame: .zero) }
}
