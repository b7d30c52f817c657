extension CGFloat {
    /// Arithmetic leaves values a hair beside a pixel or half-pixel; within this many pixels they count as on it.
    private static let pixelTolerance: CGFloat = 1e-4

    /// The nearest pixel boundary, halves going upward.
    func roundedToPixel(scale: CGFloat) -> CGFloat {
        (self * scale + 0.5 + Self.pixelTolerance).rounded(.down) / scale
    }

    func roundedUpToPixel(scale: CGFloat) -> CGFloat {
        (self * scale - Self.pixelTolerance).rounded(.up) / scale + 0
    }
}
