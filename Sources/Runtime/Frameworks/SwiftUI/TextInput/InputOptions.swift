/// What views have set for the text fields within them.
struct InputOptions: EnvironmentKey {
    static let defaultValue: InputOptions = InputOptions()

    var keyboardType: UIKeyboardType = .default
    var contentType: UITextContentType?
    var capitalization: UITextAutocapitalizationType = .sentences
    var disablesCorrection: Bool = false
    var returnKey: UIReturnKeyType = .default
    var hasBorder: Bool = false
    var onSubmit: [() -> Void] = []

    @MainActor func apply(to input: some UITextInputTraits) {
        input.keyboardType = keyboardType
        input.textContentType = contentType
        input.autocapitalizationType = capitalization
        input.autocorrectionType = disablesCorrection ? .no : .default
        input.returnKeyType = returnKey
    }
}

public struct TextInputAutocapitalization: Sendable {
    public static let never: Self = Self(type: .none)
    public static let words: Self = Self(type: .words)
    public static let sentences: Self = Self(type: .sentences)
    public static let characters: Self = Self(type: .allCharacters)

    fileprivate let type: UITextAutocapitalizationType
}

public struct SubmitLabel: Sendable {
    public static let done: Self = Self(key: .done)
    public static let go: Self = Self(key: .go)
    public static let send: Self = Self(key: .send)
    public static let join: Self = Self(key: .join)
    public static let route: Self = Self(key: .route)
    public static let search: Self = Self(key: .search)
    public static let `return`: Self = Self(key: .default)
    public static let next: Self = Self(key: .next)
    public static let `continue`: Self = Self(key: .continue)

    fileprivate let key: UIReturnKeyType
}

public struct SubmitTriggers: OptionSet, Sendable {
    public static let text: Self = Self(rawValue: 1)
    public static let search: Self = Self(rawValue: 2)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

public protocol TextFieldStyle {}

public struct DefaultTextFieldStyle: TextFieldStyle { public init() {} }
public struct PlainTextFieldStyle: TextFieldStyle { public init() {} }
public struct RoundedBorderTextFieldStyle: TextFieldStyle { public init() {} }

extension TextFieldStyle where Self == DefaultTextFieldStyle { public static var automatic: Self { Self() } }
extension TextFieldStyle where Self == PlainTextFieldStyle { public static var plain: Self { Self() } }
extension TextFieldStyle where Self == RoundedBorderTextFieldStyle { public static var roundedBorder: Self { Self() } }

extension View {
    private func input(_ change: @escaping (inout InputOptions) -> Void) -> some View {
        transformingEnvironment { change(&$0[InputOptions.self]) }
    }

    public func keyboardType(_ type: UIKeyboardType) -> some View { input { $0.keyboardType = type } }
    public func textContentType(_ textContentType: UITextContentType?) -> some View {
        input { $0.contentType = textContentType }
    }
    public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View {
        input { $0.capitalization = style }
    }
    public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View {
        self.autocapitalization(autocapitalization?.type ?? .sentences)
    }
    public func autocorrectionDisabled(_ disable: Bool = true) -> some View {
        input { $0.disablesCorrection = disable }
    }
    public func disableAutocorrection(_ disable: Bool?) -> some View { autocorrectionDisabled(disable ?? false) }
    public func submitLabel(_ submitLabel: SubmitLabel) -> some View { input { $0.returnKey = submitLabel.key } }

    public func textFieldStyle(_ style: some TextFieldStyle) -> some View {
        let isOurs =
            style is DefaultTextFieldStyle || style is PlainTextFieldStyle || style is RoundedBorderTextFieldStyle
        if !isOurs { RuntimeLog.unsupported("A TextFieldStyle of the app's own") }
        return input { $0.hasBorder = style is RoundedBorderTextFieldStyle }
    }

    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        input { if triggers.contains(.text) { $0.onSubmit.append(action) } }.screenSetting {
            if triggers.contains(.search) { $0.bars.onSearch = action }
        }
    }
}
