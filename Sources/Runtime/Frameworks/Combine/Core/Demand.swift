extension Subscribers {
    /// How many more values a subscriber takes. A sum that overflows is unlimited, and a difference stops at none.
    public struct Demand: Hashable, Comparable, Codable, CustomStringConvertible, Sendable {
        public static let unlimited: Demand = Demand(count: UInt(Int.max) + 1)
        public static let none: Demand = Demand(count: 0)

        private let count: UInt

        private init(count: UInt) { self.count = Swift.min(count, UInt(Int.max) + 1) }

        public init(from decoder: any Decoder) throws {
            self.init(count: try decoder.singleValueContainer().decode(UInt.self))
        }

        public func encode(to encoder: any Encoder) throws {
            var container = encoder.singleValueContainer()
            try container.encode(count)
        }

        public static func max(_ value: Int) -> Demand {
            precondition(value >= 0, "A demand cannot be negative")
            return Demand(count: UInt(value))
        }

        /// Nil if it is unlimited.
        public var max: Int? { Int(exactly: count) }
        public var description: String { max.map { "max(\($0))" } ?? "unlimited" }

        public static func + (lhs: Demand, rhs: Demand) -> Demand { rhs.max.map { lhs + $0 } ?? .unlimited }
        public static func - (lhs: Demand, rhs: Demand) -> Demand {
            lhs == .unlimited ? lhs : rhs.max.map { lhs - $0 } ?? .none
        }
        public static func + (lhs: Demand, rhs: Int) -> Demand { lhs.applying(Int.addingReportingOverflow, rhs) }
        public static func * (lhs: Demand, rhs: Int) -> Demand { lhs.applying(Int.multipliedReportingOverflow, rhs) }

        public static func - (lhs: Demand, rhs: Int) -> Demand {
            guard let count = lhs.max else { return lhs }
            let (difference, overflows) = count.subtractingReportingOverflow(rhs)
            return overflows ? .none : .max(Swift.max(difference, 0))
        }

        public static func += (lhs: inout Demand, rhs: Demand) { lhs = lhs + rhs }
        public static func += (lhs: inout Demand, rhs: Int) { lhs = lhs + rhs }
        public static func -= (lhs: inout Demand, rhs: Demand) { lhs = lhs - rhs }
        public static func -= (lhs: inout Demand, rhs: Int) { lhs = lhs - rhs }
        public static func *= (lhs: inout Demand, rhs: Int) { lhs = lhs * rhs }

        public static func < (lhs: Demand, rhs: Demand) -> Bool { lhs.count < rhs.count }
        public static func < (lhs: Demand, rhs: Int) -> Bool { lhs.max.map { $0 < rhs } ?? false }
        public static func < (lhs: Int, rhs: Demand) -> Bool { rhs > lhs }
        public static func > (lhs: Demand, rhs: Int) -> Bool { lhs.max.map { $0 > rhs } ?? true }
        public static func > (lhs: Int, rhs: Demand) -> Bool { rhs < lhs }
        public static func <= (lhs: Demand, rhs: Int) -> Bool { !(lhs > rhs) }
        public static func <= (lhs: Int, rhs: Demand) -> Bool { rhs >= lhs }
        public static func >= (lhs: Demand, rhs: Int) -> Bool { !(lhs < rhs) }
        public static func >= (lhs: Int, rhs: Demand) -> Bool { rhs <= lhs }
        public static func == (lhs: Demand, rhs: Int) -> Bool { lhs.max == rhs }
        public static func == (lhs: Int, rhs: Demand) -> Bool { rhs == lhs }
        public static func != (lhs: Demand, rhs: Int) -> Bool { lhs.max != rhs }
        public static func != (lhs: Int, rhs: Demand) -> Bool { rhs != lhs }

        private func applying(_ operation: (Int) -> (Int) -> (partialValue: Int, overflow: Bool), _ operand: Int)
            -> Demand
        {
            guard let result = max.map({ operation($0)(operand) }), !result.overflow else { return .unlimited }
            return .max(result.partialValue)
        }

        /// Uses up one, if there is one.
        mutating func take() -> Bool {
            defer { self -= 1 }
            return self > 0
        }
    }
}

typealias Demand = Subscribers.Demand
typealias Completion = Subscribers.Completion
