import Foundation

// Each way to format a string, since Foundation's own calls among these do not go by their symbols.

@_spi(OnionRuntime)
extension String {
    @_silgen_name("$sSS10FoundationE6format_S2Sh_s7CVarArg_pdtcfC")
    public init(_format format: __shared String, _ arguments: any CVarArg...) {
        self = LocalizedFormat.string(format, locale: nil, arguments: arguments)
    }

    @_silgen_name("$sSS10FoundationE6format9argumentsS2Sh_Says7CVarArg_pGhtcfC")
    public init(_format format: __shared String, arguments: __shared [any CVarArg]) {
        self = LocalizedFormat.string(format, locale: nil, arguments: arguments)
    }

    @_silgen_name("$sSS10FoundationE6format6locale_S2Sh_0A10Essentials6LocaleVSghs7CVarArg_pdtcfC")
    public init(_format format: __shared String, locale: __shared Locale?, _ arguments: any CVarArg...) {
        self = LocalizedFormat.string(format, locale: locale, arguments: arguments)
    }

    @_silgen_name("$sSS10FoundationE6format6locale9argumentsS2Sh_0A10Essentials6LocaleVSghSays7CVarArg_pGhtcfC")
    public init(_format format: __shared String, locale: __shared Locale?, arguments: __shared [any CVarArg]) {
        self = LocalizedFormat.string(format, locale: locale, arguments: arguments)
    }

    @_silgen_name("$sSS10FoundationE25localizedStringWithFormatyS2S_s7CVarArg_pdtFZ")
    public static func _localizedStringWithFormat(_ format: String, _ arguments: any CVarArg...) -> String {
        LocalizedFormat.string(format, locale: .current, arguments: arguments)
    }
}

extension StringProtocol {
    @_spi(OnionRuntime) @_silgen_name("$sSy10FoundationE15appendingFormatySSqd___s7CVarArg_pdtSyRd__lF")
    public func _appendingFormat<Format: StringProtocol>(_ format: Format, _ arguments: any CVarArg...) -> String {
        String(self) + LocalizedFormat.string(String(format), locale: nil, arguments: arguments)
    }
}

extension NSString {
    @_spi(OnionRuntime) @_silgen_name("$s10Foundation8NSStringC6format_A2C_s7CVarArg_pdtcfC")
    public convenience init(_format format: NSString, _ arguments: any CVarArg...) {
        self.init(string: LocalizedFormat.string(String(format), locale: nil, arguments: arguments))
    }

    public static func localizedStringWithFormat(_ format: NSString, _ arguments: any CVarArg...) -> NSString {
        NSString(string: LocalizedFormat.string(String(format), locale: .current, arguments: arguments))
    }
}
