#if os(Linux)
    import UIKit

    extension TestDevice {
        public var isReduceMotionEnabled: Bool {
            get { UIAccessibility.isReduceMotionEnabled }
            set {
                takeOver()
                UIAccessibility.isReduceMotionEnabled = newValue
            }
        }

        public var isVoiceOverRunning: Bool {
            get { UIAccessibility.isVoiceOverRunning }
            set {
                takeOver()
                UIAccessibility.isVoiceOverRunning = newValue
            }
        }

        /// The views that VoiceOver can reach, in the order of the view tree. A modal view hides its siblings.
        public var accessibilityElements: [UIView] { VoiceOver.elements(in: window) }

        /// The texts that the app has posted for VoiceOver to speak.
        public var announcements: [String] { VoiceOver.announcements }

        /// Makes VoiceOver's two-finger scrub, which goes outward from the focus. Returns whether anything took it.
        @discardableResult
        public func performEscape(settling: Bool = true) -> Bool {
            defer { finish(settling: settling) }
            return VoiceOver.performEscape(in: window)
        }

        /// Performs one of an element's `accessibilityCustomActions`. Returns whether it has one of that name, which succeeded.
        @discardableResult
        public func performAccessibilityAction(_ name: String, of element: UIView, settling: Bool = true) -> Bool {
            defer { finish(settling: settling) }
            return element.accessibilityCustomActions?.first { $0.name == name }?.run() ?? false
        }

        /// Makes VoiceOver's three-finger swipe. Returns whether anything took it.
        @discardableResult
        public func performAccessibilityScroll(_ direction: UIAccessibilityScrollDirection, settling: Bool = true)
            -> Bool
        {
            defer { finish(settling: settling) }
            return VoiceOver.performScroll(direction, in: window)
        }
    }
#endif
