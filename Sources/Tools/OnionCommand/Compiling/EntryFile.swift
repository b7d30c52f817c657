import Foundation
import OnionHost
import OnionRewriteOrders

/// The generated source that gives each `--screen` expression a function that the host can find.
struct EntryFile {
    let expressions: [String]
    /// The project's modules that the expressions may use.
    let imports: [String]

    var text: String {
        let functions = expressions.enumerated().map { index, expression in
            """
            #sourceLocation(file: "\(Self.label(index))", line: 1)
            @MainActor private func _onionScreen\(index)() throws -> UIKit.UIViewController {
            \(expression)
            }
            @MainActor @_cdecl("\(CompiledScreens.symbol(forScreen: index))")
            public func _onionEntry\(index)() -> UnsafeMutableRawPointer {
                Unmanaged.passRetained(try! _onionScreen\(index)()).toOpaque()
            }
            #sourceLocation()
            """
        }
        return ((["Onion", "OnionLayout", "UIKit"] + imports).map { "import \($0)" } + functions).joined(
            separator: "\n") + "\n"
    }

    func contains(_ error: CompileError) -> Bool { expressions.indices.map(Self.label).contains(error.file) }

    /// The compiler's messages, with places in this file replaced by the flag that they came from.
    func namingFlags(in diagnostics: String) -> String {
        let lines = diagnostics.components(separatedBy: "\n").map { line in
            guard let index = expressions.indices.first(where: { line.hasPrefix(Self.label($0) + ":") }),
                let endOfPlace = line.range(of: ": ")
            else { return line }
            return "--screen '\(expressions[index])'" + line[endOfPlace.lowerBound...]
        }
        return lines.joined(separator: "\n")
    }

    private static func label(_ index: Int) -> String { "--screen#\(index + 1)" }
}
