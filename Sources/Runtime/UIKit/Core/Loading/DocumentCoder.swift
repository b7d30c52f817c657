/// The coder that an app's class gets in `init(coder:)`. When it reaches UIKit's own initialiser, the object is given
/// what the document stores, so that the rest of the app's initialiser finds it there.
final class DocumentCoder: NSCoder {
    private var fill: (@MainActor (AnyObject) -> Void)?

    /// Whether no object has been filled yet.
    var isUnread: Bool { fill != nil }

    init(fill: @escaping @MainActor (AnyObject) -> Void) {
        self.fill = fill
    }

    /// Fills the first object that it is given.
    @MainActor
    func read(into object: AnyObject) { fill.take()?(object) }

    // Documents hold nothing under an app's own keys, which shared initialisers ask for all the same.
    override var allowsKeyedCoding: Bool { true }
    override func containsValue(forKey key: String) -> Bool { false }
    override func decodeObject(forKey key: String) -> Any? { nil }
    override func decodeBool(forKey key: String) -> Bool { false }
    override func decodeInteger(forKey key: String) -> Int { 0 }
    override func decodeFloat(forKey key: String) -> Float { 0 }
    override func decodeDouble(forKey key: String) -> Double { 0 }
}

extension NSCoder {
    /// What a class passes to `super` if it must set itself up before it is filled. It then calls `fill` itself.
    static var blank: NSCoder { NSCoder() }

    @MainActor
    func fill(_ object: AnyObject) {
        // What the initializer has set so far are defaults, which an appearance proxy may replace.
        (object as? UIView)?.assignmentLog.removeAll()
        (self as? DocumentCoder)?.read(into: object)
    }
}
