extension NSAttributedString {
    /// The empty string. Foundation on Linux lacks `init()`, and an extension cannot override `NSObject`'s.
    public convenience init(_: Void = ()) { self.init(string: "") }
}
