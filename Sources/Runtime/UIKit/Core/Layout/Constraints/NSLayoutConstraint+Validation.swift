// The mistakes for which UIKit raises an exception.
extension NSLayoutConstraint {
    func validateNumbers() {
        if !constant.isFinite { refuse("NSLayoutConstraint constant is not finite! That's illegal.") }
        if !multiplier.isFinite { refuse("Multiplier is not finite! That's illegal.") }
    }

    func validatePriority() {
        guard !(priority.rawValue > 0 && priority <= .required) else { return }
        refuse("It's illegal to set priority:\(priority.rawValue). Priorities must be above 0 and at most 1000.")
    }

    func validateAttributes() {
        if let fault = Self.fault(relating: firstAttribute, to: secondAttribute, multiplier: multiplier) {
            refuse(fault)
        }
    }

    /// Why two attributes cannot be related, if they cannot.
    package static func fault(relating first: Attribute, to second: Attribute, multiplier: CGFloat) -> String? {
        if first == .notAnAttribute { return "Unknown layout attribute." }
        if second == .notAnAttribute || multiplier == 0 {
            return first.isSize
                ? nil
                : "A multiplier of 0 or a nil second item together with a location for the first attribute creates "
                    + "an illegal constraint of a location equal to a constant."
        }
        // Only anchors keep the axes apart: `left == top` is accepted here, as on iOS.
        if first.isSize != second.isSize {
            return "Invalid pairing of layout attributes."
        }
        if (first.isDirectional && second.isAbsoluteSide) || (first.isAbsoluteSide && second.isDirectional) {
            return "A constraint cannot be made between a leading/trailing attribute and a right/left attribute."
        }
        return nil
    }

    private func refuse(_ reason: String) -> Never {
        RuntimeLog.raise("NSInvalidArgumentException", reason: "\(reason) \(summary)")
    }
}
