import Foundation
import Synchronization

/// A format whose variables, such as `%#@apples@`, each choose among plural forms.
///
/// On iOS the forms travel with the localized string, in a subclass of `NSString`. A Swift string has no room for them,
/// so here each variable's name ends in invisible characters that number its format.
struct LocalizedFormat: Hashable, Sendable {
    private struct Registry {
        var formats: [LocalizedFormat] = []
        var numbers: [LocalizedFormat: Int] = [:]
    }

    private static let registry: Mutex<Registry> = Mutex(Registry())
    /// Unicode's tag characters for the digits.
    private static let tags: ClosedRange<UInt32> = 0xE0030...0xE0039
    /// Forms may name variables in turn, and so name each other in a circle.
    private static let variableLimit: Int = 100

    var format: String
    /// Each variable's forms, by plural category.
    var variables: [String: [String: String]]

    /// What `NSLocalizedString` returns.
    var markedText: String {
        let number = Self.registry.withLock { registry in
            if registry.numbers[self] == nil {
                registry.numbers[self] = registry.formats.count
                registry.formats.append(self)
            }
            return registry.numbers[self, default: 0]
        }
        let mark = "\(number)".utf8.compactMap { Unicode.Scalar(0xE0000 + UInt32($0)) }
        return FormatSpecifier.rewriting(format) { specifier, _ in
            var marked = specifier
            marked.variable?.unicodeScalars += mark
            return marked.text
        }
    }

    /// What `String(format:locale:arguments:)` gives on iOS.
    static func string(_ format: String, locale: Locale?, arguments: [any CVarArg]) -> String {
        // Each tag character starts with this byte, as hardly any other does.
        format.utf8.contains(0xF3) && format.unicodeScalars.contains { tags.contains($0.value) }
            ? filling(format, locale: locale, arguments: arguments) : plain(format, locale, arguments)
    }

    /// The same, one specifier at a time. So a form may leave out an argument.
    static func filling(_ format: String, locale: Locale?, arguments: [any CVarArg]) -> String {
        var budget = variableLimit
        func fill(_ text: String, from first: Int, within outer: LocalizedFormat?) -> String {
            let unescape = { (text: String) in text.replacing("%%", with: "%") }
            return FormatSpecifier.rewriting(text, firstPosition: first, text: unescape) { specifier, position in
                guard position <= arguments.count else { return "(null)" }
                let argument = arguments[position - 1]
                guard let variable = specifier.variable else { return convert(argument, by: specifier, locale: locale) }
                let (name, own) = unmarked(variable)
                guard budget > 0, let owner = own ?? outer, let forms = owner.variables[name] else { return "" }
                budget -= 1
                return fill(form(for: argument, among: forms, locale: locale), from: position, within: owner)
            }
        }
        return fill(format, from: 1, within: nil)
    }

    private static func unmarked(_ variable: String) -> (name: String, format: LocalizedFormat?) {
        let name = variable.unicodeScalars.prefix { !tags.contains($0.value) }
        let digits = variable.unicodeScalars[name.endIndex...].map { UInt8(truncatingIfNeeded: $0.value) }
        let number = Int(String(decoding: digits, as: UTF8.self)) ?? -1
        return (String(name), registry.withLock { $0.formats.indices.contains(number) ? $0.formats[number] : nil })
    }

    /// A `zero` form serves for 0 in every language. Forms by gender have numbers for their keys.
    private static func form(for argument: any CVarArg, among forms: [String: String], locale: Locale?) -> String {
        guard let number = number(argument) else { return forms["other"] ?? "" }
        let exact = number == 0 ? forms["zero"] ?? forms["0"] : Int(exactly: number).flatMap { forms["\($0)"] }
        return exact ?? forms[PluralRules.category(of: number, in: locale ?? .current)] ?? forms["other"] ?? ""
    }

    private static func number(_ argument: any CVarArg) -> Double? {
        switch argument {
        case let value as any BinaryInteger: Double(value)
        case let value as any BinaryFloatingPoint: Double(value)
        case let value as NSNumber: value.doubleValue
        default: nil
        }
    }

    private static func convert(_ argument: any CVarArg, by specifier: FormatSpecifier, locale: Locale?) -> String {
        var single = specifier
        single.position = nil
        if specifier.isInteger, let value = argument as? any BinaryInteger {
            single.length = "ll"
            return plain(single.text, locale, [Int(truncatingIfNeeded: value)])
        }
        if specifier.isFloatingPoint, let value = number(argument) {
            single.length = ""
            return plain(single.text, locale, [value])
        }
        let isPointerOrCharacter = !specifier.isInteger && !specifier.isFloatingPoint && specifier.conversion != "@"
        return isPointerOrCharacter ? plain(single.text, locale, [argument]) : "\(argument)"
    }

    private static func plain(_ format: String, _ locale: Locale?, _ arguments: [any CVarArg]) -> String {
        withVaList(arguments) {
            String(NSString(format: format, locale: locale.map { $0 as NSLocale }, arguments: $0))
        }
    }
}
