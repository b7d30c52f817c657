import Foundation
import OnionHost
import OnionSimulator

extension ElementSelector {
    private static let stateKeys: [String: (state: ScreenElement.States, isInverted: Bool)] = [
        "enabled": (.disabled, true), "selected": (.selected, false), "checked": (.checked, false),
        "focused": (.focused, false),
    ]

    static let keys: [String] =
        ["text", "id", "index", "width", "height", "tolerance", "traits"] + stateKeys.keys.sorted()
        + Relation.allCases.map(\.rawValue)

    static func read(_ value: FlowValue) throws -> FlowParameter<ElementSelector> {
        try read(value.fields(keys + ["optional", "label"], shorthand: "text"))
    }

    /// Takes a selector's keys, and leaves the others to the command.
    static func read(_ fields: FlowFields) throws -> FlowParameter<ElementSelector> {
        let parts = try fields.all.filter { keys.contains($0.name) }.flatMap(parts)
        guard !parts.isEmpty else {
            throw fields.owner.error("\(fields.owner.name) needs a selector, such as a text or an id")
        }
        return { player in try parts.reduce(into: ElementSelector()) { try $1(&$0, player) } }
    }

    private typealias Part = @Sendable (inout ElementSelector, FlowPlayer) throws -> Void

    private static func parts(of value: FlowValue) throws -> [Part] {
        func part<Value>(
            _ parameter: @escaping FlowParameter<Value>,
            _ set: @escaping @Sendable (inout ElementSelector, Value) -> Void
        ) -> [Part] {
            [{ set(&$0, try parameter($1)) }]
        }
        if let (state, isInverted) = stateKeys[value.name] {
            return part(try value.flag()) { $0.states.append((state, $1 != isInverted)) }
        }
        if let relation = Relation(rawValue: value.name) {
            return try value.items.flatMap { part(try read($0)) { $0.relations.append((relation, $1)) } }
        }
        switch value.name {
        case "text": return part(try value.string()) { $0.text = $1 }
        case "id": return part(try value.string()) { $0.id = $1 }
        case "index": return part(try value.count(in: -10_000...10_000)) { $0.index = $1 }
        case "width": return part(try value.count(in: 0...100_000)) { $0.size.width = Double($1) }
        case "height": return part(try value.count(in: 0...100_000)) { $0.size.height = Double($1) }
        case "tolerance": return part(try value.count(in: 0...100_000)) { $0.size.tolerance = Double($1) }
        default:
            let traits = try value.parameter("some of text, long-text and square") { text -> [Trait]? in
                let traits = text.lowercased().replacing("_", with: "-").split(separator: " ").map {
                    Trait(rawValue: String($0))
                }
                return traits.contains(nil) ? nil : traits.compactMap(\.self)
            }
            return part(traits) { $0.traits = $1 }
        }
    }
}

/// `50%, 90%` of a rectangle, or `100, 200` points from its corner.
struct FlowPoint: Sendable {
    private let offset: CGPoint
    private let isShare: Bool

    static func read(_ value: FlowValue) throws -> FlowParameter<FlowPoint> {
        try value.parameter("a point such as 50%, 50% or 100, 200") { text in
            let parts = text.split(separator: ",").map { $0.trimmingCharacters(in: .whitespaces) }
            let isShare = parts.contains { $0.hasSuffix("%") }
            let numbers = parts.compactMap { Double($0.hasSuffix("%") ? $0.dropLast() : $0[...]) }
            guard parts.count == 2, numbers.count(where: (0...(isShare ? 100 : 10_000)).contains) == 2 else {
                return nil
            }
            return FlowPoint(offset: CGPoint(x: numbers[0], y: numbers[1]), isShare: isShare)
        }
    }

    func point(in frame: CGRect) -> CGPoint {
        let (across, down) = isShare ? (frame.width / 100, frame.height / 100) : (1, 1)
        return CGPoint(x: frame.minX + offset.x * across, y: frame.minY + offset.y * down)
    }
}
