#if os(Linux)
    import UIKit

    extension TestDevice {
        /// Types into the first responder, key by key, so that its delegate can refuse each. `\n` is the return key.
        ///
        /// Tap a field first. If nothing takes text, a warning says so.
        public func type(_ text: String, settling: Bool = true) {
            for key in text {
                advance(by: 0)
                guard InputSession.type(key) else {
                    return RuntimeLog.warn("no view is being edited: tap a field first")
                }
            }
            finish(settling: settling)
        }

        /// Presses a key of a hardware keyboard. Returns whether a key command or a text view took it.
        @discardableResult
        public func press(_ key: String, modifiers: UIKeyModifierFlags = [], settling: Bool = true) -> Bool {
            advance(by: 0)
            defer { finish(settling: settling) }
            return HardwareKeys.press(key, modifiers: modifiers)
        }

        /// Presses the delete key so many times.
        public func deleteBackward(count: Int = 1, settling: Bool = true) {
            type(String(repeating: "\u{8}", count: max(count, 0)), settling: settling)
        }
    }
#endif
