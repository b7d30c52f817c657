extension Bitmap {
    /// Why an image of this size exceeds the limits, or nil if it does not.
    package static func excess(width: Double, height: Double) -> String? {
        guard max(width, height) > Double(maximumSide) || width * height > Double(maximumPixels) else { return nil }
        let sides = [width, height].map { Int(exactly: $0.rounded(.up)).map(String.init) ?? "\($0)" }
        return "a picture of \(sides[0]) × \(sides[1]) pixels is beyond the limit of "
            + "\(maximumPixels / 1_000_000) million, or \(maximumSide) on a side"
    }

    /// The same check for a PNG file, from its header alone, since a few bytes can decode to gigabytes.
    static func excess(ofPNG bytes: [UInt8]) -> String? {
        guard bytes.count >= 24 else { return nil }
        let sides = [16, 20].map { start in bytes[start..<start + 4].reduce(0.0) { $0 * 256 + Double($1) } }
        return excess(width: sides[0], height: sides[1])
    }
}
