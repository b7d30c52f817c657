extension UIControl {
    public struct State: OptionSet, Sendable {
        public static let normal: Self = []
        public static let highlighted: Self = Self(rawValue: 1 << 0)
        public static let disabled: Self = Self(rawValue: 1 << 1)
        public static let selected: Self = Self(rawValue: 1 << 2)
        public static let focused: Self = Self(rawValue: 1 << 3)
        public static let application: Self = Self(rawValue: 0x00FF_0000)
        public static let reserved: Self = Self(rawValue: 0xFF00_0000)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public struct Event: OptionSet, Sendable {
        public static let touchDown: Self = Self(rawValue: 1 << 0)
        public static let touchDownRepeat: Self = Self(rawValue: 1 << 1)
        public static let touchDragInside: Self = Self(rawValue: 1 << 2)
        public static let touchDragOutside: Self = Self(rawValue: 1 << 3)
        public static let touchDragEnter: Self = Self(rawValue: 1 << 4)
        public static let touchDragExit: Self = Self(rawValue: 1 << 5)
        public static let touchUpInside: Self = Self(rawValue: 1 << 6)
        public static let touchUpOutside: Self = Self(rawValue: 1 << 7)
        public static let touchCancel: Self = Self(rawValue: 1 << 8)
        public static let valueChanged: Self = Self(rawValue: 1 << 12)
        public static let primaryActionTriggered: Self = Self(rawValue: 1 << 13)
        public static let menuActionTriggered: Self = Self(rawValue: 1 << 14)
        public static let editingDidBegin: Self = Self(rawValue: 1 << 16)
        public static let editingChanged: Self = Self(rawValue: 1 << 17)
        public static let editingDidEnd: Self = Self(rawValue: 1 << 18)
        public static let editingDidEndOnExit: Self = Self(rawValue: 1 << 19)
        public static let allTouchEvents: Self = Self(rawValue: 0x0000_0FFF)
        public static let allEditingEvents: Self = Self(rawValue: 0x000F_0000)
        public static let applicationReserved: Self = Self(rawValue: 0x0F00_0000)
        public static let systemReserved: Self = Self(rawValue: 0xF000_0000)
        public static let allEvents: Self = Self(rawValue: 0xFFFF_FFFF)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum ContentVerticalAlignment: Int, Sendable { case center, top, bottom, fill }

    public enum ContentHorizontalAlignment: Int, Sendable { case center, left, right, fill, leading, trailing }
}
