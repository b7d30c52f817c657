extension UIView {
    public struct AutoresizingMask: OptionSet, Sendable {
        public static let flexibleLeftMargin: AutoresizingMask = AutoresizingMask(rawValue: 1)
        public static let flexibleWidth: AutoresizingMask = AutoresizingMask(rawValue: 2)
        public static let flexibleRightMargin: AutoresizingMask = AutoresizingMask(rawValue: 4)
        public static let flexibleTopMargin: AutoresizingMask = AutoresizingMask(rawValue: 8)
        public static let flexibleHeight: AutoresizingMask = AutoresizingMask(rawValue: 16)
        public static let flexibleBottomMargin: AutoresizingMask = AutoresizingMask(rawValue: 32)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
        case topLeft, topRight, bottomLeft, bottomRight
    }

    public enum TintAdjustmentMode: Int, Sendable { case automatic, normal, dimmed }

    public nonisolated static let noIntrinsicMetric: CGFloat = -1
    public nonisolated static let layoutFittingCompressedSize: CGSize = .zero
    public nonisolated static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)
}

extension UIView.ContentMode {
    /// Core Animation's names are upside down on iOS.
    var gravity: CALayerContentsGravity {
        switch self {
        case .scaleToFill, .redraw: .resize
        case .scaleAspectFit: .resizeAspect
        case .scaleAspectFill: .resizeAspectFill
        case .center: .center
        case .top: .bottom
        case .bottom: .top
        case .left: .left
        case .right: .right
        case .topLeft: .bottomLeft
        case .topRight: .bottomRight
        case .bottomLeft: .topLeft
        case .bottomRight: .topRight
        }
    }
}

/// Whether a view's content flips in a right-to-left language.
public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}
