extension UIView.AnimationCurve {
    var timingCurve: TimingCurve { [.easeInOut, .easeIn, .easeOut, .linear][rawValue] }
}

extension UIView {
    public enum AnimationCurve: Int, Sendable {
        case easeInOut, easeIn, easeOut, linear

        /// As on iOS this never fails, and apps unwrap the keyboard's 7. A number without a name gives `easeInOut`.
        public init?(rawValue: Int) {
            self = [.easeIn, .easeOut, .linear].first { (curve: Self) in curve.rawValue == rawValue } ?? .easeInOut
        }
    }

    public struct AnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let layoutSubviews: Self = Self(rawValue: 1 << 0)
        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        public static let `repeat`: Self = Self(rawValue: 1 << 3)
        public static let autoreverse: Self = Self(rawValue: 1 << 4)
        public static let overrideInheritedDuration: Self = Self(rawValue: 1 << 5)
        public static let overrideInheritedCurve: Self = Self(rawValue: 1 << 6)
        public static let allowAnimatedContent: Self = Self(rawValue: 1 << 7)
        public static let showHideTransitionViews: Self = Self(rawValue: 1 << 8)
        public static let overrideInheritedOptions: Self = Self(rawValue: 1 << 9)
        public static let curveEaseInOut: Self = []
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
        public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
        public static let curveLinear: Self = Self(rawValue: 3 << 16)
        public static let transitionFlipFromLeft: Self = Self(rawValue: 1 << 20)
        public static let transitionFlipFromRight: Self = Self(rawValue: 2 << 20)
        public static let transitionCurlUp: Self = Self(rawValue: 3 << 20)
        public static let transitionCurlDown: Self = Self(rawValue: 4 << 20)
        public static let transitionCrossDissolve: Self = Self(rawValue: 5 << 20)
        public static let transitionFlipFromTop: Self = Self(rawValue: 6 << 20)
        public static let transitionFlipFromBottom: Self = Self(rawValue: 7 << 20)
        public static let preferredFramesPerSecond60: Self = Self(rawValue: 3 << 24)
        public static let preferredFramesPerSecond30: Self = Self(rawValue: 7 << 24)

        /// Numbers without a name, such as the keyboard's 7, stand for a spring.
        var curve: TimingCurve {
            let number = Int(rawValue >> 16 & 15)
            guard let named = AnimationCurve(rawValue: number), named.rawValue == number else {
                return .spring(dampingRatio: 1)
            }
            return named.timingCurve
        }

        var transition: AnimationOptions { Self(rawValue: rawValue & 7 << 20) }
    }

    public struct KeyframeAnimationOptions: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let layoutSubviews: Self = Self(rawValue: 1 << 0)
        public static let allowUserInteraction: Self = Self(rawValue: 1 << 1)
        public static let beginFromCurrentState: Self = Self(rawValue: 1 << 2)
        public static let `repeat`: Self = Self(rawValue: 1 << 3)
        public static let autoreverse: Self = Self(rawValue: 1 << 4)
        public static let overrideInheritedDuration: Self = Self(rawValue: 1 << 5)
        public static let overrideInheritedOptions: Self = Self(rawValue: 1 << 9)
        public static let calculationModeLinear: Self = []
        public static let calculationModeDiscrete: Self = Self(rawValue: 1 << 10)
        public static let calculationModePaced: Self = Self(rawValue: 2 << 10)
        public static let calculationModeCubic: Self = Self(rawValue: 3 << 10)
        public static let calculationModeCubicPaced: Self = Self(rawValue: 4 << 10)
    }
}
