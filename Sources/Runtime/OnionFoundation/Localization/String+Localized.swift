import Foundation

extension String {
    /// A key for a table of strings. Each interpolation becomes a format specifier in it, as Xcode extracts them.
    public struct LocalizationValue: ExpressibleByStringInterpolation, Equatable, Sendable {
        public struct StringInterpolation: StringInterpolationProtocol, Sendable {
            var key: String = ""
            var arguments: [any CVarArg & Sendable] = []

            public init(literalCapacity: Int, interpolationCount: Int) {}

            public mutating func appendLiteral(_ literal: String) { key += literal.replacing("%", with: "%%") }

            public mutating func appendInterpolation(_ value: some Any) { append("\(value)", as: "%@") }

            public mutating func appendInterpolation(_ value: LocalizedStringResource) {
                append(String(localized: value), as: "%@")
            }

            public mutating func appendInterpolation<Value: FixedWidthInteger>(_ value: Value) {
                let specifier = "%" + (Value.bitWidth == 64 ? "ll" : "") + (Value.isSigned ? "d" : "u")
                append(Int(truncatingIfNeeded: value), as: specifier)
            }

            public mutating func appendInterpolation<Value: BinaryFloatingPoint>(_ value: Value) {
                append(Double(value), as: Value.self == Float.self ? "%f" : "%lf")
            }

            public mutating func appendInterpolation(_ value: some CVarArg & Sendable, specifier: String) {
                append(value, as: specifier)
            }

            public mutating func appendInterpolation<Style: FormatStyle>(_ value: Style.FormatInput, format: Style)
            where Style.FormatOutput == String {
                append(format.format(value), as: "%@")
            }

            private mutating func append(_ argument: any CVarArg & Sendable, as specifier: String) {
                key += specifier
                arguments.append(argument)
            }
        }

        var key: String
        private var arguments: [any CVarArg & Sendable] = []

        public init(_ value: String) { key = value }

        public init(stringLiteral value: String) { key = value }

        public init(stringInterpolation: StringInterpolation) {
            key = stringInterpolation.key
            arguments = stringInterpolation.arguments
        }

        public static func == (left: Self, right: Self) -> Bool {
            left.key == right.key && left.arguments.map { "\($0)" } == right.arguments.map { "\($0)" }
        }

        /// A translation with the arguments in their places, which it may have put in another order.
        func filling(_ format: String, locale: Locale) -> String {
            arguments.isEmpty ? format : LocalizedFormat.filling(format, locale: locale, arguments: arguments)
        }
    }

    /// The locale formats the arguments. It does not choose the language.
    public init(
        localized keyAndValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        let format = (bundle ?? .main).localizedString(forKey: keyAndValue.key, value: nil, table: table)
        self = keyAndValue.filling(format, locale: locale)
    }

    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale = .current, comment: StaticString? = nil
    ) {
        let format = (bundle ?? .main).localizedString(forKey: "\(key)", value: defaultValue.key, table: table)
        self = defaultValue.filling(format, locale: locale)
    }

    /// The resource's locale does choose the language.
    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) {
        let language = resource.locale == .current ? nil : resource.locale.identifier
        let table = StringTable.named(resource.table, inFolder: resource.bundle.folder, language: language)
        let format = table.text(forKey: resource.key, value: resource.defaultValue.key)
        self = resource.defaultValue.filling(format, locale: resource.locale)
    }
}
