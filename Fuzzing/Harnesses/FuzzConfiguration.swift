import Foundation
import OnionDocuments

@MainActor
func fuzz(_ input: Data) {
    do {
        _ = try CheckConfiguration(path: input.save(as: "onion-check.json")).keeps(ReportedFinding())
    } catch {
        guard let error = error as? DocumentError else { fatalError("an error does not name its file: \(error)") }
        precondition((1...input.count + 1).contains(error.line ?? 1), "the fault lies outside the file")
    }
}
