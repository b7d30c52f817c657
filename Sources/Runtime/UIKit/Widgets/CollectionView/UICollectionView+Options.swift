extension UICollectionView {
    public enum ScrollDirection: Int, Sendable { case vertical, horizontal }

    public enum ElementCategory: UInt, Sendable { case cell, supplementaryView, decorationView }

    public struct ScrollPosition: OptionSet, Sendable {
        public static let top: Self = Self(rawValue: 1 << 0)
        public static let centeredVertically: Self = Self(rawValue: 1 << 1)
        public static let bottom: Self = Self(rawValue: 1 << 2)
        public static let left: Self = Self(rawValue: 1 << 3)
        public static let centeredHorizontally: Self = Self(rawValue: 1 << 4)
        public static let right: Self = Self(rawValue: 1 << 5)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public nonisolated static let elementKindSectionHeader: String = "UICollectionElementKindSectionHeader"
    public nonisolated static let elementKindSectionFooter: String = "UICollectionElementKindSectionFooter"
}

extension UICollectionView.ScrollDirection {
    var axis: NSLayoutConstraint.Axis { self == .vertical ? .vertical : .horizontal }
    var crossAxis: NSLayoutConstraint.Axis { self == .vertical ? .horizontal : .vertical }
}
