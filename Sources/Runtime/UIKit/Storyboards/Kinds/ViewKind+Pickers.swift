import OnionDocuments

extension ViewKind {
    static let pickers: [String: ViewKind] = [
        "datePicker": ViewKind("UIDatePicker", Property.control + datePicker) { frame, _ in UIDatePicker(frame: frame)
        }
    ]

    private static let datePicker: [Property] = [
        .integer("minuteInterval", \UIDatePicker.minuteInterval, default: 1),
        .number("countDownDuration", \UIDatePicker.countDownDuration, default: 60),
        Property("datePickerMode", "style") { (picker: UIDatePicker, stored) in
            let frame = picker.frame
            picker.datePickerMode = stored.enumCase("datePickerMode") ?? .time
            // A file with no style is from before there was a choice, and has room for wheels if it is high.
            picker.preferredDatePickerStyle = stored.enumCase("style") ?? (frame.height > 100 ? .wheels : .automatic)
            picker.frame = frame
        },
    ]
}
