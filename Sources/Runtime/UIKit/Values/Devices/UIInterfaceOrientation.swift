public enum UIInterfaceOrientation: Int, Sendable {
    case unknown, portrait, portraitUpsideDown, landscapeRight, landscapeLeft

    public var isLandscape: Bool { self == .landscapeLeft || self == .landscapeRight }
    public var isPortrait: Bool { self == .portrait || self == .portraitUpsideDown }
}

public struct UIInterfaceOrientationMask: OptionSet, Sendable {
    public static let portrait: Self = Self(rawValue: 1 << 1)
    public static let portraitUpsideDown: Self = Self(rawValue: 1 << 2)
    public static let landscapeRight: Self = Self(rawValue: 1 << 3)
    public static let landscapeLeft: Self = Self(rawValue: 1 << 4)
    public static let landscape: Self = [.landscapeLeft, .landscapeRight]
    public static let allButUpsideDown: Self = [.portrait, .landscape]
    public static let all: Self = [.allButUpsideDown, .portraitUpsideDown]

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}
