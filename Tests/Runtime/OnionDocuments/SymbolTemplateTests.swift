import Foundation
import OnionDocuments
import Testing

struct SymbolTemplateTests {
    /// The drawing is on line 3.
    func fault(shapes: Int = 1, transform: String = "") throws -> String? {
        let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).svg")
        let drawing = "<g id='Regular-M' transform='\(transform)'>\(String(repeating: "<path/>", count: shapes))</g>"
        try Data("\n<svg><line id='Baseline-M' x1='0' y1='9'/>\n\(drawing)</svg>".utf8).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        do { _ = try SymbolTemplate(contentsOf: file) } catch { return "\(error.line ?? 0): \(error.message)" }
        return nil
    }

    @Test func `a drawing may have a thousand shapes`() throws {
        #expect(try fault(shapes: 1000) == nil)
        #expect(try fault(shapes: 1001) == "3: the drawing has more shapes than the limit of 1000")
    }

    @Test func `a huge transform is refused, since each shape would repeat it`() throws {
        #expect(try fault(transform: String(repeating: "scale(1) ", count: 1000)) == nil)
        let refusal = try fault(transform: String(repeating: "scale(1) ", count: 1200))
        #expect(refusal == "3: the transforms have more characters than the limit of 10000")
    }
}
