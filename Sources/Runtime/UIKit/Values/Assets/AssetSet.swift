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

    struct Resizing: Decodable {
        struct Center: Decodable { let mode: String? }

        let center: Center?
        let capInsets: [String: Inset]?
        /// As Xcode 6 and 7 spelled it.
        let olderCapInsets: [String: Inset]?

        private enum CodingKeys: String, CodingKey {
            case center
            case capInsets = "cap-insets"
            case olderCapInsets = "capInsets"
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
        /// Whose system colour that is.
        let platform: String?

        private enum CodingKeys: String, CodingKey {
            case space = "color-space"
            case components, reference, platform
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
    let symbols: [Variant]?
    let data: [Variant]?
    let properties: Properties?

    /// The slots that are filled.
    var variants: [Variant] {
        (images ?? colors ?? symbols ?? data ?? []).filter { $0.filename != nil || $0.color != nil }
    }

    func variant(for traits: UITraitCollection) -> Variant? {
        let variants = variants
        let locales = variants.compactMap(\.locale)
        let language = LanguageChoice.current.bundleLanguage
        let locale = locales.isEmpty ? nil : LanguageTag.matches(for: language, among: locales).first
        let ranked = variants.compactMap { variant in variant.rank(for: traits, locale: locale).map { (variant, $0) } }
        return ranked.max { $0.1.lexicographicallyPrecedes($1.1) }?.0
    }
}

extension AssetSet {
    /// Nil if the folder has no description, and with a warning if that is damaged.
    init?(in folder: URL) {
        let file = AssetCatalog.file(named: "Contents.json", in: folder)
        guard FileManager.default.fileExists(atPath: file.path) else { return nil }
        do {
            self = try JSONDocument(contentsOf: file).decode(AssetSet.self)
        } catch {
            RuntimeLog.warn("\(error)")
            return nil
        }
    }
}
