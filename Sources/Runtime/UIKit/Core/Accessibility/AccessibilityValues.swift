/// What VoiceOver is told of a responder. Nil leaves a value to its default.
struct AccessibilityValues {
    var isElement: Bool?
    var label: String?
    var traits: UIAccessibilityTraits?
    var value: String?
    var hint: String?
    var elements: [Any]?
    var customActions: [UIAccessibilityCustomAction]?
    var inputLabels: [String]?
}
