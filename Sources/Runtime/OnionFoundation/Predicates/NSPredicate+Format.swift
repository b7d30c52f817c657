import Foundation

// Linux's Foundation declares these, but as unavailable.
extension NSPredicate {
    public convenience init(format predicateFormat: String, argumentArray arguments: [Any]?) {
        let tree: PredicateTree
        do { tree = try PredicateParser.parse(predicateFormat, arguments: arguments ?? []) } catch {
            let cause = error.cause.map { ": " + $0 } ?? ""
            RuntimeLog.raise(
                "NSInvalidArgumentException", reason: "Unable to parse the format string \"\(predicateFormat)\"" + cause
            )
        }
        self.init { object, variables in tree.evaluate(object, variables: variables ?? [:]) }
    }

    public convenience init(format predicateFormat: String, _ args: Any...) {
        self.init(format: predicateFormat, argumentArray: args)
    }
}

extension NSSortDescriptor {
    public convenience init(key: String?, ascending: Bool) {
        self.init(key: key, ascending: ascending, ordering: { $0.order(against: $1) })
    }

    public convenience init(key: String?, ascending: Bool, comparator: @escaping Comparator) {
        self.init(key: key, ascending: ascending, ordering: { comparator($0.plain, $1.plain) })
    }

    /// The selector is one of `NSString`'s comparisons.
    public convenience init(key: String?, ascending: Bool, selector: Selector?) {
        let name = selector.map { "\($0)" } ?? "compare:"
        self.init(
            key: key, ascending: ascending,
            ordering: { first, second in
                guard case .text(let text) = first, case .text(let other) = second else {
                    return first.order(against: second)
                }
                return switch name {
                case "caseInsensitiveCompare:": text.caseInsensitiveCompare(other)
                case "localizedCompare:": text.localizedCompare(other)
                case "localizedCaseInsensitiveCompare:": text.localizedCaseInsensitiveCompare(other)
                case "localizedStandardCompare:": text.localizedStandardCompare(other)
                default: text.compare(other)
                }
            })
    }

    /// Linux's own takes only a value that is `Comparable`, which an optional is not.
    public convenience init<Root, Value: Comparable>(keyPath: KeyPath<Root, Value?>, ascending: Bool) {
        self.init(keyPath: \Root.self, ascending: ascending) { first, second in
            switch ((first as? Root)?[keyPath: keyPath], (second as? Root)?[keyPath: keyPath]) {
            case (nil, nil): .orderedSame
            case (nil, _): .orderedAscending
            case (_, nil): .orderedDescending
            case (let first?, let second?):
                first < second ? .orderedAscending : second < first ? .orderedDescending : .orderedSame
            }
        }
    }

    public var key: String? { objc_getAssociatedObject(self, &sortKey) as? String }

    /// Nil comes before every value.
    private convenience init(
        key: String?, ascending: Bool, ordering: @escaping (PredicateValue, PredicateValue) -> ComparisonResult?
    ) {
        let keys = key?.components(separatedBy: ".") ?? []
        self.init(keyPath: \Any.self, ascending: ascending) { first, second in
            switch (PredicateValue(first).following(keys), PredicateValue(second).following(keys)) {
            case (.null, .null): .orderedSame
            case (.null, _): .orderedAscending
            case (_, .null): .orderedDescending
            case (let first, let second): ordering(first, second) ?? .orderedSame
            }
        }
        objc_setAssociatedObject(self, &sortKey, key, .OBJC_ASSOCIATION_RETAIN)
    }
}

extension PredicateValue {
    fileprivate var plain: Any {
        switch self {
        case .null: NSNull()
        case .number(let number): number
        case .text(let text): text
        case .date(let date): date
        case .list(let items): items.map(\.plain)
        case .object(let object): object
        }
    }
}

nonisolated(unsafe) private var sortKey: UInt8 = 0
