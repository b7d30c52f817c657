extension CGFloat {
    /// The tolerance for floating-point error, in pixels, when rounding.
    private static let pixelTolerance: CGFloat = 1e-4

    /// The nearest pixel boundary, halves going upward.
    func roundedToPixel(scale: CGFloat) -> CGFloat {
        (self * scale + 0.5 + Self.pixelTolerance).rounded(.down) / scale
    }

    func roundedUpToPixel(scale: CGFloat) -> CGFloat {
        (self * scale - Self.pixelTolerance).rounded(.up) / scale + 0
    }
}
