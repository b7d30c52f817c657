extension AssetSet {
    /// One slot of a set: an image, a colour, a symbol or a file, with the traits that it is for.
    struct Variant: Decodable {
        private enum CodingKeys: String, CodingKey {
            case idiom, subtype, scale, appearances, locale, memory, filename, resizing, color
            case widthClass = "width-class"
            case heightClass = "height-class"
            case gamut = "display-gamut"
            case direction = "language-direction"
            case graphics = "graphics-feature-set"
            case alignmentInsets = "alignment-insets"
            case typeIdentifier = "universal-type-identifier"
        }

        /// The height in points of the phones that each subtype is for.
        private static let screenHeights: [String: CGFloat] = ["retina4": 568, "667h": 667, "736h": 736, "2436h": 812]

        let idiom: String?
        let subtype: String?
        let scale: String?
        let appearances: [[String: String]]?
        let widthClass: String?
        let heightClass: String?
        let gamut: String?
        let direction: String?
        let locale: String?
        /// Such as `4GB`.
        let memory: String?
        /// Such as `metal2v2` or `apple6`.
        let graphics: String?
        let filename: String?
        let resizing: Resizing?
        let alignmentInsets: [String: Inset]?
        let color: Color?
        let typeIdentifier: String?

        /// Nil for a vector image, or for one that serves every scale.
        var scaleFactor: CGFloat? { scale.flatMap { Int($0.dropLast()) }.map { CGFloat(min(max($0, 1), 10)) } }

        /// Whether a change of traits may have another slot chosen.
        var dependsOnTraits: Bool { appearances != nil || widthClass != nil || heightClass != nil || direction != nil }

        /// How well it matches, with the weightiest attribute first. Nil if it is not for this device.
        ///
        /// The device counts as a recent one: it has a P3 display, and the most memory and graphics features.
        ///
        /// - Parameter locale: The set's best localization, if it has one for the app's language.
        func rank(for traits: UITraitCollection, locale best: String?) -> [Int]? {
            let device = traits.userInterfaceIdiom == .pad ? "ipad" : "iphone"
            let wanted = [
                traits.userInterfaceStyle == .dark ? "dark" : "light",
                traits.accessibilityContrast == .high ? "high" : "",
            ]
            let looks = (appearances ?? []).map { $0["value"] ?? "" }
            let classes = [(widthClass, traits.horizontalSizeClass), (heightClass, traits.verticalSizeClass)]
                .compactMap { stated, actual in stated.map { $0 == (actual == .regular ? "regular" : "compact") } }
            guard [device, "universal", "iphone"].contains(idiom ?? "universal"), looks.allSatisfy(wanted.contains),
                !classes.contains(false), locale == nil || locale == best,
                [nil, "universal", "ios"].contains(color?.platform) || color?.value != nil,
                subtype.map({ Self.screenHeights[$0] == ScreenVariants.current.screenHeight }) != false
            else { return nil }
            let ownDirection = traits.layoutDirection == .rightToLeft ? "right-to-left" : "left-to-right"
            let excess = Int((scaleFactor ?? traits.displayScale) - traits.displayScale)
            return [
                locale == nil ? 0 : 1, idiom == device ? 2 : idiom == "iphone" ? 0 : 1, subtype == nil ? 0 : 1,
                direction == ownDirection ? 2 : direction == nil ? 1 : 0, classes.count, looks.count,
                // Scaling down looks better than scaling up.
                excess >= 0 ? 50 - excess : 10 + excess, gamut == "display-P3" ? 1 : 0, Self.number(in: memory),
                graphics?.hasPrefix("apple") == true ? 1 : 0, Self.number(in: graphics),
            ]
        }

        private static func number(in text: String?) -> Int { text.flatMap { Int($0.filter(\.isNumber)) } ?? 0 }
    }
}
