import OnionDocuments

/// The `Contents.json` of a folder in an asset catalogue.
struct AssetSet: Decodable, Sendable {
    struct Properties: Decodable {
        let providesNamespace: Bool?
        let renderingIntent: String?

        private enum CodingKeys: String, CodingKey {
            case providesNamespace = "provides-namespace"
            case renderingIntent = "template-rendering-intent"
        }
    }

    /// One image or colour, with the traits that it is for.
    struct Variant: Decodable {
        let idiom: String?
        let scale: String?
        let appearances: [[String: String]]?
        let filename: String?
        let resizing: Resizing?
        let color: Color?

        /// Nil for a vector image, or for one that serves every scale.
        var scaleFactor: CGFloat? { scale.flatMap { Int($0.dropLast()) }.map { CGFloat(min(max($0, 1), 10)) } }

        /// A score for how well it matches, or nil if it doesn't.
        fileprivate func rank(for traits: UITraitCollection) -> Int? {
            guard filename != nil || color != nil else { return nil }
            let device = traits.userInterfaceIdiom == .pad ? "ipad" : "iphone"
            let wanted = [
                traits.userInterfaceStyle == .dark ? "dark" : "light",
                traits.accessibilityContrast == .high ? "high" : "",
            ]
            let looks = (appearances ?? []).map { $0["value"] ?? "" }
            guard [device, "universal", "iphone"].contains(idiom ?? "universal"), looks.allSatisfy(wanted.contains)
            else { return nil }
            let excess = Int((scaleFactor ?? traits.displayScale) - traits.displayScale)
            let deviceRank = idiom == device ? 2 : idiom == "iphone" ? 0 : 1
            // Scaling down looks better than scaling up.
            return deviceRank * 1000 + looks.count * 100 + (excess >= 0 ? 50 - excess : 10 + excess)
        }
    }

    struct Resizing: Decodable {
        struct Center: Decodable { let mode: String? }

        let center: Center?
        let capInsets: [String: Inset]?

        private enum CodingKeys: String, CodingKey {
            case center
            case capInsets = "cap-insets"
        }
    }

    struct Inset: Decodable {
        let pixels: Double

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            pixels = try container.decode(Double.self)
            guard abs(pixels) <= DocumentLimits.magnitude else {
                throw DecodingError.dataCorruptedError(in: container, debugDescription: "\(pixels) is not an inset")
            }
        }
    }

    struct Color: Decodable {
        let space: String?
        let components: [String: Component]?
        /// The name of a system colour.
        let reference: String?

        private enum CodingKeys: String, CodingKey {
            case space = "color-space"
            case components, reference
        }
    }

    /// Xcode writes `0.500`, `128` or `0x80`, as the inspector was set, and once wrote plain numbers.
    struct Component: Decodable {
        let level: CGFloat

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            let written = try? container.decode(String.self)
            let text = try written ?? "\(container.decode(Double.self))"
            guard let number = Double(text.replacing(",", with: ".")), abs(number) <= DocumentLimits.magnitude else {
                throw DecodingError.dataCorruptedError(
                    in: container, debugDescription: "'\(text)' is not a colour level")
            }
            let isByte = written != nil && !text.contains(".") && !text.contains(",")
            level = isByte && decoder.codingPath.last?.stringValue != "alpha" ? number / 255 : number
        }
    }

    let images: [Variant]?
    let colors: [Variant]?
    let properties: Properties?

    func variant(for traits: UITraitCollection) -> Variant? {
        let ranked = (images ?? colors ?? []).compactMap { variant in variant.rank(for: traits).map { (variant, $0) } }
        return ranked.max { $0.1 < $1.1 }?.0
    }
}

extension AssetSet {
    /// Nil if the folder has no description, and with a warning if that is damaged.
    init?(in folder: URL) {
        let file = folder.appendingPathComponent("Contents.json")
        guard FileManager.default.fileExists(atPath: file.path) else { return nil }
        do {
            self = try JSONDocument(contentsOf: file).decode(AssetSet.self)
        } catch {
            RuntimeLog.warn("\(error)")
            return nil
        }
    }
}
