import SwiftSyntax

extension DeclModifierListSyntax {
    /// Whether apps can use the declaration.
    var isPublic: Bool { has("open") || has("public") }
    var isStatic: Bool { has("static") || has("class") }
    /// Whether it is `private(set)` or the like.
    var restrictsSetter: Bool { contains { $0.detail?.detail.text == "set" } }

    func has(_ word: String) -> Bool { contains { $0.name.text == word && $0.detail?.detail.text != "set" } }
}
