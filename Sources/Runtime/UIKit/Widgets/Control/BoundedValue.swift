/// The value of a slider or a stepper, which stays within its limits. As in UIKit, a limit that is moved past the
/// other one takes it along.
struct BoundedValue<Number: FloatingPoint> {
    var value: Number = 0 { didSet { value = value.isNaN ? minimum : min(max(value, minimum), maximum) } }

    var minimum: Number {
        get { limits.minimum }
        set { setLimits(newValue, max(maximum, newValue)) }
    }
    var maximum: Number {
        get { limits.maximum }
        set { setLimits(min(minimum, newValue), newValue) }
    }

    private var limits: (minimum: Number, maximum: Number)

    init(maximum: Number) { limits = (0, maximum) }

    private mutating func setLimits(_ minimum: Number, _ maximum: Number) {
        limits = (minimum, maximum)
        value = min(max(value, minimum), maximum)
    }
}
