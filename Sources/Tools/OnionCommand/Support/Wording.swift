extension Double {
    /// To three decimals, without trailing zeros: `44`, `53.667`.
    var compactText: String {
        guard abs(self) < 1e12 else { return description }
        let rounded = roundedForReport
        return rounded == rounded.rounded() ? String(Int(rounded)) : rounded.description
    }

    /// To three decimal places.
    var roundedForReport: Double { abs(self) < 1e12 ? (self * 1000).rounded() / 1000 : self }
}

extension Int {
    /// `1 screen`, `2 screens`.
    func counting(_ noun: String) -> String { "\(self) \(noun)\(self == 1 ? "" : "s")" }
}

extension [String] {
    /// `a, b and 3 more`.
    func listed(upTo limit: Int) -> String {
        prefix(limit).joined(separator: ", ") + (count > limit ? " and \(count - limit) more" : "")
    }
}
