@_exported import Foundation

// The one attribute of SwiftUI's that Markdown sets.

struct InlinePresentationIntent: OptionSet, Hashable {
    static let emphasized: Self = Self(rawValue: 1)
    static let stronglyEmphasized: Self = Self(rawValue: 2)
    static let code: Self = Self(rawValue: 4)
    static let strikethrough: Self = Self(rawValue: 32)

    let rawValue: UInt
}

extension AttributeScopes {
    enum SwiftUIAttributes {
        enum InlinePresentationIntentAttribute: AttributedStringKey {
            typealias Value = InlinePresentationIntent
            static let name: String = "NSInlinePresentationIntent"
        }
    }
}
