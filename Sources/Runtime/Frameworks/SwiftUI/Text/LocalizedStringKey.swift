/// A key for a table of strings. The translation may have Markdown in it, and interpolated values may not.
public struct LocalizedStringKey: ExpressibleByStringInterpolation, Equatable {
    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var base: String.LocalizationValue.StringInterpolation
        fileprivate var texts: [Text] = []

        public init(literalCapacity: Int, interpolationCount: Int) {
            base = .init(literalCapacity: literalCapacity, interpolationCount: interpolationCount)
        }

        public mutating func appendLiteral(_ literal: String) { base.appendLiteral(literal) }
        public mutating func appendInterpolation(_ string: String) { appendInterpolation(Text(verbatim: string)) }
        public mutating func appendInterpolation(_ value: some FixedWidthInteger) { base.appendInterpolation(value) }
        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) { base.appendInterpolation(value) }
        public mutating func appendInterpolation(_ value: some CVarArg & Sendable, specifier: String) {
            base.appendInterpolation(value, specifier: specifier)
        }
        public mutating func appendInterpolation(_ image: Image) { appendInterpolation(Text(image)) }
        @_disfavoredOverload public mutating func appendInterpolation(_ attributedString: AttributedString) {
            appendInterpolation(Text(attributedString))
        }
        @_disfavoredOverload public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
            appendInterpolation(Text(resource))
        }
        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            appendInterpolation(Text(date, style: style))
        }
        public mutating func appendInterpolation(_ subject: some Any, formatter: Formatter? = nil) {
            appendInterpolation(formatter?.string(for: subject) ?? "\(subject)")
        }

        public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
        where F.FormatOutput == String {
            appendInterpolation(Text(input, format: format))
        }

        public mutating func appendInterpolation(_ text: Text) {
            base.appendInterpolation(String(LocalizedStringKey.mark(for: texts.count)))
            texts.append(text)
        }
    }

    private let value: String.LocalizationValue
    private var texts: [Text] = []

    public init(_ value: String) { self.value = String.LocalizationValue(value) }
    public init(stringLiteral value: String) { self.init(value) }

    public init(stringInterpolation: StringInterpolation) {
        value = String.LocalizationValue(stringInterpolation: stringInterpolation.base)
        texts = stringInterpolation.texts
    }

    /// The character that holds the place of an interpolated text, wherever the translation puts it.
    private static func mark(for index: Int) -> Character {
        Character(Unicode.Scalar(0x10FF00 + UInt32(index % 250)) ?? " ")
    }

    func runs(table: String?, bundle: Bundle?, in environment: EnvironmentValues, within styling: TextStyling) -> [Text
        .Run]
    {
        let string =
            environment.locale == .current
            ? String(localized: value, table: table, bundle: bundle)
            : String(
                localized: LocalizedStringResource(
                    value, table: table, locale: environment.locale, bundle: bundle ?? .main))
        let runs =
            AttributedString.mayHaveMarkdown(string)
            ? AttributedString(inlineMarkdown: string).textRuns(within: styling)
            : [Text.Run(string: string, styling: styling)]
        guard !texts.isEmpty else { return runs }
        let marks = texts.indices.map { Self.mark(for: $0).unicodeScalars.first }
        return runs.flatMap { run in
            var pieces = [Text.Run(string: "", styling: run.styling)]
            for scalar in run.string.unicodeScalars {
                guard let index = marks.firstIndex(of: scalar) else {
                    pieces[pieces.count - 1].string.unicodeScalars.append(scalar)
                    continue
                }
                pieces +=
                    texts[index].runs(in: environment, within: run.styling) + [
                        Text.Run(string: "", styling: run.styling)
                    ]
            }
            return pieces.filter { !$0.string.isEmpty || $0.image != nil }
        }
    }
}
