/// One of the system's colours, with its value in each appearance.
struct SystemColor: Sendable {
    let name: String
    let light: ColorComponents
    let dark: ColorComponents
    /// The values from iOS 26, where they changed.
    var light26: ColorComponents?
    var dark26: ColorComponents?
    /// The dark value in a presentation, where it differs.
    var elevated: ColorComponents?

    func components(for traits: UITraitCollection) -> ColorComponents {
        let isDark = traits.userInterfaceStyle == .dark
        if isDark, traits.userInterfaceLevel == .elevated, let elevated { return elevated }
        let table =
            isDark
            ? VersionTable(upTo18: dark, from26: dark26 ?? dark) : VersionTable(upTo18: light, from26: light26 ?? light)
        return table[traits]
    }

    static let all: [SystemColor] = [
        SystemColor(
            name: "systemRed", light: hex(0xFF3B30), dark: hex(0xFF453A), light26: hex(0xFF383C), dark26: hex(0xFF4245)),
        SystemColor(
            name: "systemOrange", light: hex(0xFF9500), dark: hex(0xFF9F0A), light26: hex(0xFF8D28),
            dark26: hex(0xFF9230)),
        SystemColor(name: "systemYellow", light: hex(0xFFCC00), dark: hex(0xFFD60A), dark26: hex(0xFFD600)),
        SystemColor(name: "systemGreen", light: hex(0x34C759), dark: hex(0x30D158)),
        SystemColor(
            name: "systemMint", light: hex(0x00C7BE), dark: hex(0x63E6E2), light26: hex(0x00C8B3), dark26: hex(0x00DAC3)
        ),
        SystemColor(
            name: "systemTeal", light: hex(0x30B0C7), dark: hex(0x40C8E0), light26: hex(0x00C3D0), dark26: hex(0x00D2E0)
        ),
        SystemColor(
            name: "systemCyan", light: hex(0x32ADE6), dark: hex(0x64D2FF), light26: hex(0x00C0E8), dark26: hex(0x3CD3FE)
        ),
        SystemColor(
            name: "systemBlue", light: hex(0x007AFF), dark: hex(0x0A84FF), light26: hex(0x0088FF), dark26: hex(0x0091FF)
        ),
        SystemColor(
            name: "systemIndigo", light: hex(0x5856D6), dark: hex(0x5E5CE6), light26: hex(0x6155F5),
            dark26: hex(0x6D7CFF)),
        SystemColor(
            name: "systemPurple", light: hex(0xAF52DE), dark: hex(0xBF5AF2), light26: hex(0xCB30E0),
            dark26: hex(0xDB34F2)),
        SystemColor(name: "systemPink", light: hex(0xFF2D55), dark: hex(0xFF375F)),
        SystemColor(
            name: "systemBrown", light: hex(0xA2845E), dark: hex(0xAC8E68), light26: hex(0xAC7F5E),
            dark26: hex(0xB78A66)),
        SystemColor(name: "systemGray", light: hex(0x8E8E93), dark: hex(0x8E8E93)),
        SystemColor(name: "systemGray2", light: hex(0xAEAEB2), dark: hex(0x636366)),
        SystemColor(name: "systemGray3", light: hex(0xC7C7CC), dark: hex(0x48484A)),
        SystemColor(name: "systemGray4", light: hex(0xD1D1D6), dark: hex(0x3A3A3C)),
        SystemColor(name: "systemGray5", light: hex(0xE5E5EA), dark: hex(0x2C2C2E)),
        SystemColor(name: "systemGray6", light: hex(0xF2F2F7), dark: hex(0x1C1C1E)),
        SystemColor(name: "label", light: hex(0x000000), dark: hex(0xFFFFFF)),
        SystemColor(name: "secondaryLabel", light: hex(0x3C3C43, 0.6), dark: hex(0xEBEBF5, 0.6)),
        SystemColor(name: "tertiaryLabel", light: hex(0x3C3C43, 0.298), dark: hex(0xEBEBF5, 0.298)),
        SystemColor(name: "quaternaryLabel", light: hex(0x3C3C43, 0.176), dark: hex(0xEBEBF5, 0.157)),
        SystemColor(name: "placeholderText", light: hex(0x3C3C43, 0.298), dark: hex(0xEBEBF5, 0.298)),
        SystemColor(name: "link", light: hex(0x007AFF), dark: hex(0x0984FF)),
        SystemColor(
            name: "separator", light: hex(0x3C3C43, 0.29), dark: hex(0x545458, 0.6), light26: hex(0x3C3C43, 0.12),
            dark26: hex(0x545458, 0.5)),
        SystemColor(name: "opaqueSeparator", light: hex(0xC6C6C8), dark: hex(0x38383A)),
        SystemColor(name: "systemBackground", light: hex(0xFFFFFF), dark: hex(0x000000), elevated: hex(0x1C1C1E)),
        SystemColor(
            name: "secondarySystemBackground", light: hex(0xF2F2F7), dark: hex(0x1C1C1E), elevated: hex(0x2C2C2E)),
        SystemColor(
            name: "tertiarySystemBackground", light: hex(0xFFFFFF), dark: hex(0x2C2C2E), elevated: hex(0x3A3A3C)),
        SystemColor(
            name: "systemGroupedBackground", light: hex(0xF2F2F7), dark: hex(0x000000), elevated: hex(0x1C1C1E)),
        SystemColor(
            name: "secondarySystemGroupedBackground", light: hex(0xFFFFFF), dark: hex(0x1C1C1E), elevated: hex(0x2C2C2E)
        ),
        SystemColor(
            name: "tertiarySystemGroupedBackground", light: hex(0xF2F2F7), dark: hex(0x2C2C2E), elevated: hex(0x3A3A3C)),
        SystemColor(name: "systemFill", light: hex(0x787880, 0.2), dark: hex(0x787880, 0.36)),
        SystemColor(name: "secondarySystemFill", light: hex(0x787880, 0.16), dark: hex(0x787880, 0.32)),
        SystemColor(name: "tertiarySystemFill", light: hex(0x767680, 0.12), dark: hex(0x767680, 0.24)),
        SystemColor(name: "quaternarySystemFill", light: hex(0x747480, 0.08), dark: hex(0x767680, 0.18)),
    ]

    private static func hex(_ value: Int, _ alpha: CGFloat = 1) -> ColorComponents {
        ColorComponents(
            red: CGFloat(value >> 16) / 255, green: CGFloat(value >> 8 & 0xFF) / 255,
            blue: CGFloat(value & 0xFF) / 255, alpha: alpha)
    }
}
