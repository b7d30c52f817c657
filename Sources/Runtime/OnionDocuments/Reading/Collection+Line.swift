extension Collection<UInt8> {
    /// The number of the line that a byte of text is on, from 1.
    package func line(at index: Index) -> Int {
        1 + self[..<index].count { $0 == UInt8(ascii: "\n") }
    }
}
