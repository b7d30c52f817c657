import Foundation

/// A value as predicates and sort descriptors compare it, whether Swift's or Foundation's type holds it.
package enum PredicateValue {
    case null
    case number(NSNumber)
    case text(String)
    case date(Date)
    case list([PredicateValue])
    case object(Any)

    package init(_ value: Any?) {
        guard let value = value.flatMap(Bridging.flattened).map(Bridging.boxed), !(value is NSNull) else {
            self = .null
            return
        }
        switch value {
        case let value as PredicateValue: self = value
        case let text as String: self = .text(text)
        case let number as NSNumber: self = .number(number)
        case let date as Date: self = .date(date)
        case let items as NSOrderedSet: self = .list(items.array.map(Self.init))
        case let items as [Any]: self = .list(items.map(Self.init))
        case let items as Set<AnyHashable>: self = .list(items.map { Self($0.base) })
        default: self = .object(value)
        }
    }

    var elements: [PredicateValue] {
        switch self {
        case .list(let items): items
        case .object(let dictionary as [AnyHashable: Any]): dictionary.values.map(Self.init)
        default: []
        }
    }

    package func following(_ keys: [String]) -> PredicateValue {
        guard let key = keys.first else { return self }
        let rest = Array(keys.dropFirst())
        switch (self, key) {
        case (.null, "@count"): return .number(0)
        case (.null, _): return .null
        case (.text(let text), "length"): return Self(text.utf16.count)
        case (.text(let text), "lowercaseString"): return Self.text(text.lowercased()).following(rest)
        case (.text(let text), "uppercaseString"): return Self.text(text.uppercased()).following(rest)
        case (.list(let items), "@count"): return Self(items.count)
        case (.list(let items), _) where key.hasPrefix("@"):
            return Self.aggregate(key, of: items.map { $0.following(rest) })
        case (.list(let items), _):
            return .list(
                items.map { $0.following(keys) }.flatMap { if case .list(let inner) = $0 { inner } else { [$0] } })
        case (.object(let dictionary as [String: Any]), _): return Self(dictionary[key]).following(rest)
        case (.object(let object), _):
            do {
                return Self(try KeyValueCoding.value(forKey: key, of: object as AnyObject)).following(rest)
            } catch {
                RuntimeLog.raise("NSUnknownKeyException", reason: error.description)
            }
        default:
            RuntimeLog.raise(
                "NSUnknownKeyException", reason: "\(self) is not key value coding-compliant for the key \(key)")
        }
    }

    private static func aggregate(_ name: String, of items: [PredicateValue]) -> PredicateValue {
        let present = items.filter { !$0.equals(.null) }
        let sum = present.reduce(0.0) { if case .number(let number) = $1 { $0 + number.doubleValue } else { $0 } }
        switch name {
        case "@sum": return Self(sum)
        case "@avg": return present.isEmpty ? .null : Self(sum / Double(present.count))
        case "@min": return present.min { $0.order(against: $1) == .orderedAscending } ?? .null
        case "@max": return present.max { $0.order(against: $1) == .orderedAscending } ?? .null
        default:
            RuntimeLog.raise(
                "NSInvalidArgumentException", reason: "this class does not implement the \(name) operation")
        }
    }

    /// Nil if the two cannot be ordered, as with nil or with values of different kinds.
    package func order(against other: PredicateValue, options: String.CompareOptions = []) -> ComparisonResult? {
        switch (self, other) {
        case (.number(let first), .number(let second)): first.compare(second)
        case (.date(let first), .date(let second)): first.compare(second)
        case (.text(let first), .text(let second)): Self.folded(first, options).compare(Self.folded(second, options))
        default: nil
        }
    }

    func equals(_ other: PredicateValue, options: String.CompareOptions = []) -> Bool {
        switch (self, other) {
        case (.null, .null): true
        case (.list(let first), .list(let second)): first.elementsEqual(second) { $0.equals($1, options: options) }
        case (.object(let first as any PredicateIdentity), _):
            PredicateValue.object(first.identityForPredicates).equals(other)
        case (_, .object(let second as any PredicateIdentity)): equals(.object(second.identityForPredicates))
        case (.object(let first), .object(let second)):
            ((first as AnyObject) as? NSObject)?.isEqual(second as AnyObject) ?? false
        default: order(against: other, options: options) == .orderedSame
        }
    }

    func satisfies(_ comparison: PredicateTree.Operator, _ other: PredicateValue, options: String.CompareOptions)
        -> Bool
    {
        switch (comparison, self, other) {
        case (.equal, _, _): return equals(other, options: options)
        case (.notEqual, _, _): return !equals(other, options: options)
        case (.less, _, _): return order(against: other, options: options) == .orderedAscending
        case (.greater, _, _): return order(against: other, options: options) == .orderedDescending
        case (.lessOrEqual, _, _):
            return [.orderedAscending, .orderedSame].contains(order(against: other, options: options))
        case (.greaterOrEqual, _, _): return other.satisfies(.lessOrEqual, self, options: options)
        case (.between, _, .list(let ends)) where ends.count == 2:
            return satisfies(.greaterOrEqual, ends[0], options: options)
                && satisfies(.lessOrEqual, ends[1], options: options)
        case (.isIn, _, _): return other.satisfies(.contains, self, options: options)
        case (_, .text(let text), .text(let part)):
            return Self.text(text, satisfies: comparison, part, options: options)
        case (.contains, _, _): return elements.contains { $0.equals(other, options: options) }
        default: return false
        }
    }

    private static func text(
        _ text: String, satisfies comparison: PredicateTree.Operator, _ part: String, options: String.CompareOptions
    ) -> Bool {
        switch comparison {
        case .contains: return !part.isEmpty && folded(text, options).contains(folded(part, options))
        case .beginsWith: return !part.isEmpty && folded(text, options).hasPrefix(folded(part, options))
        case .endsWith: return !part.isEmpty && folded(text, options).hasSuffix(folded(part, options))
        case .like:
            let pattern = part.replacing(/\\(.)|[*?]|[^*?\\]+/) { match in
                let wildcards: [Substring: String] = ["*": "(?s:.*)", "?": "(?s:.)"]
                return wildcards[match.0] ?? NSRegularExpression.escapedPattern(for: String(match.1 ?? match.0))
            }
            return Self.text(text, satisfies: .matches, pattern, options: options)
        case .matches:
            let plain = options.subtracting(.caseInsensitive)
            let flags: NSRegularExpression.Options = options.contains(.caseInsensitive) ? .caseInsensitive : []
            guard let pattern = try? NSRegularExpression(pattern: "\\A(?:\(folded(part, plain)))\\z", options: flags)
            else {
                RuntimeLog.raise(
                    "NSInternalInconsistencyException",
                    reason: "Can't do regex matching, reason: Can't open pattern \(part)")
            }
            let subject = folded(text, plain)
            return pattern.firstMatch(in: subject, range: NSRange(subject.startIndex..., in: subject)) != nil
        default: return false
        }
    }

    private static func folded(_ text: String, _ options: String.CompareOptions) -> String {
        options.isEmpty ? text : text.folding(options: options, locale: nil)
    }
}

/// An object that a predicate takes to be equal to something else, as a managed object is to its id.
package protocol PredicateIdentity {
    var identityForPredicates: NSObject { get }
}
