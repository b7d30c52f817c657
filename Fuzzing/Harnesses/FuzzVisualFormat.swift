import Foundation

func fuzz(_ input: Data) {
    let text = String(decoding: input, as: UTF8.self)
    do {
        let format = try VisualFormatParser.parse(text)
        precondition(format.elements.count == text.count { $0 == "[" }, "a view was lost")
    } catch {
        precondition((0...text.count).contains(error.position ?? -1), "the fault lies outside the text")
    }
}
