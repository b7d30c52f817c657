/// Limits on a document. Each is well above real use, and keeps a damaged file from exhausting the stack or the memory.
package enum DocumentLimits {
    package static let fileBytes: Int = 50_000_000
    /// Levels of views and view controllers, embedded scenes included, and of JSON.
    package static let nesting: Int = 256
    /// Views in a scene, embedded scenes included.
    package static let viewsInScene: Int = 100_000
    /// The magnitude of a length, position, constant or multiplier.
    package static let magnitude: Double = 10_000_000

    /// XML elements in a file. A file from Xcode reaches the size limit first.
    static let elements: Int = 1_000_000
    /// Levels of XML. A view takes two, and the document and a view's own properties take a few more.
    static let elementDepth: Int = 2 * nesting + 32
}
