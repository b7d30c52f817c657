import Foundation

@MainActor
func fuzz(_ input: Data) {
    input.expectLocatedError {
        _ = try CheckConfiguration(path: input.save(as: "onion-check.json")).keeps(ReportedFinding())
    }
}
