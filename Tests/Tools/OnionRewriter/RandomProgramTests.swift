import Foundation
import SwiftParser
import SwiftParserDiagnostics
import SwiftSyntax
import Testing

@testable import OnionRewriter

struct RandomProgramTests {
    private static let runs = ProcessInfo.processInfo.environment["ONION_RANDOM_RUNS"].flatMap { Int($0) } ?? 60

    private static func firstError(in tree: SourceFileSyntax) -> String? {
        ParseDiagnosticsGenerator.diagnostics(for: tree).first { $0.diagMessage.severity == .error }.map {
            "line \($0.location(converter: SourceLocationConverter(fileName: "", tree: tree)).line): \($0.message)"
        }
    }

    @Test(arguments: [nil, ["DEBUG"]])
    func `the output parses, and keeps every line's number`(defines: [String]?) throws {
        var checked = 0
        for seed in 0..<Self.runs {
            var program = RandomProgram(seed: seed)
            let source = program.make()
            let inputError = Self.firstError(in: Parser.parse(source: source))
            try #require(inputError == nil, "seed \(seed) made a faulty input:\n\(source)")
            let copy = try Rewritten(source, defines: defines).text
            let tree = Parser.parse(source: copy)
            let error = Self.firstError(in: tree)
            try #require(error == nil, "seed \(seed):\n\(source)\n\nbecame:\n\(copy)")
            let lines = SourceLocationConverter(fileName: "copy", tree: tree)
            for token in tree.tokens(viewMode: .sourceAccurate) {
                guard token.text.hasPrefix("line"), let number = Int(token.text.dropFirst(4)) else { continue }
                let place = token.startLocation(converter: lines)
                try #require(
                    place.presumedLine == number && place.presumedFile == "/App/A.swift",
                    "seed \(seed): \(token.text) is on line \(place.presumedLine) of:\n\(copy)")
                checked += 1
            }
        }
        #expect(checked > Self.runs)
    }
}
