import Foundation
import OnionDocuments

func fuzz(_ input: Data) {
    input.expectLocatedError {
        let template = try SymbolTemplate(contentsOf: URL(filePath: input.save(as: "A.svg")))
        precondition(template.baseline.isFinite && template.width.isFinite, "a guide is not a number")
        _ = template.drawing(in: CGRect(x: 0, y: 0, width: template.width, height: 100))
    }
}
