import Foundation

/// MD4C parses. What is ours is the reading of its callbacks, through unsafe pointers.
func fuzz(_ input: Data) {
    let text = String(decoding: input, as: UTF8.self)
    _ = try? AttributedString(markdown: text, baseURL: URL(string: "https://shop.example/a"))
    _ = AttributedString(inlineMarkdown: text)
}
