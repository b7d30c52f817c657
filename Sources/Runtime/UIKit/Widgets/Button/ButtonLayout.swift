/// Where a button's parts go.
struct ButtonFrames {
    var image: CGRect = .zero
    var title: CGRect = .zero
    var subtitle: CGRect = .zero
}

/// One of the two ways in which a button sizes itself and places its parts: with a configuration, or without.
@preconcurrency @MainActor
protocol ButtonLayout {
    var button: UIButton { get }
    var naturalSize: CGSize { get }

    func wrappedSize(forWidth width: CGFloat) -> CGSize?
    func frames(in bounds: CGRect) -> ButtonFrames
}

extension ButtonLayout {
    var isRightToLeft: Bool { button.effectiveUserInterfaceLayoutDirection == .rightToLeft }

    /// The share of the spare room that goes to the left of the content.
    var horizontalShare: CGFloat { [.left: 0, .right: 1][button.effectiveContentHorizontalAlignment] ?? 0.5 }

    /// The share of the spare room that goes above the content.
    var verticalShare: CGFloat { [.top: 0, .bottom: 1][button.contentVerticalAlignment] ?? 0.5 }

    func onPixels(x: CGFloat, y: CGFloat, size: CGSize) -> CGRect {
        let scale = button.pixelScale
        return CGRect(origin: CGPoint(x: x.roundedToPixel(scale: scale), y: y.roundedToPixel(scale: scale)), size: size)
    }
}
