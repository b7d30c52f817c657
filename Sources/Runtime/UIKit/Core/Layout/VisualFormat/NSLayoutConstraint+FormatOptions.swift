extension NSLayoutConstraint {
    public struct FormatOptions: OptionSet, Sendable {
        public static let alignAllLeft: FormatOptions = FormatOptions(aligning: .left)
        public static let alignAllRight: FormatOptions = FormatOptions(aligning: .right)
        public static let alignAllTop: FormatOptions = FormatOptions(aligning: .top)
        public static let alignAllBottom: FormatOptions = FormatOptions(aligning: .bottom)
        public static let alignAllLeading: FormatOptions = FormatOptions(aligning: .leading)
        public static let alignAllTrailing: FormatOptions = FormatOptions(aligning: .trailing)
        public static let alignAllCenterX: FormatOptions = FormatOptions(aligning: .centerX)
        public static let alignAllCenterY: FormatOptions = FormatOptions(aligning: .centerY)
        public static let alignAllLastBaseline: FormatOptions = FormatOptions(aligning: .lastBaseline)
        public static let alignAllFirstBaseline: FormatOptions = FormatOptions(aligning: .firstBaseline)
        public static let alignmentMask: FormatOptions = FormatOptions(rawValue: 0xFFFF)
        public static let directionLeadingToTrailing: FormatOptions = []
        public static let directionLeftToRight: FormatOptions = FormatOptions(rawValue: 1 << 16)
        public static let directionRightToLeft: FormatOptions = FormatOptions(rawValue: 2 << 16)
        public static let directionMask: FormatOptions = FormatOptions(rawValue: 3 << 16)
        public static let spacingBaselineToBaseline: FormatOptions = FormatOptions(rawValue: 1 << 19)
        public static let spacingMask: FormatOptions = spacingBaselineToBaseline

        public let rawValue: UInt

        var alignedAttributes: [Attribute] {
            (1...Attribute.firstBaseline.rawValue).compactMap(Attribute.init).filter { contains(Self(aligning: $0)) }
        }

        public init(rawValue: UInt) { self.rawValue = rawValue }

        private init(aligning attribute: Attribute) { rawValue = 1 << UInt(attribute.rawValue) }
    }
}
