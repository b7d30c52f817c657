extension NSManagedObjectContext {
    public func fetch<T>(_ request: NSFetchRequest<T>) throws -> [T] where T: NSFetchRequestResult {
        results(of: request.settings).compactMap { $0 as? T }
    }

    @_disfavoredOverload
    public func fetch(_ request: NSFetchRequest<any NSFetchRequestResult>) throws -> [Any] {
        results(of: request.settings)
    }

    public func count<T>(for request: NSFetchRequest<T>) throws -> Int where T: NSFetchRequestResult {
        matches(of: request.settings).count
    }

    @_disfavoredOverload
    public func count(for request: NSFetchRequest<any NSFetchRequestResult>) throws -> Int {
        matches(of: request.settings).count
    }

    final func matches(of request: FetchSettings) -> [NSManagedObject] {
        guard let name = request.entity?.name ?? request.entityName else {
            RuntimeLog.raise(
                "NSInvalidArgumentException", reason: "executeFetchRequest:error: A fetch request must have an entity.")
        }
        propagateDeletions()
        var found = currentIDs(of: entity(named: name)).filter { request.includesSubentities || $0.entity.name == name }
            .map(object)
        if let predicate = request.predicate { found = found.filter { predicate.evaluate(with: $0) } }
        let order = request.sortDescriptors ?? []
        found.sort { first, second in
            order.lazy.map { $0.compare(first, to: second) }.first { $0 != .orderedSame } == .orderedAscending
        }
        return Array(
            found.dropFirst(max(request.fetchOffset, 0)).prefix(request.fetchLimit > 0 ? request.fetchLimit : .max))
    }

    private func results(of request: FetchSettings) -> [Any] {
        let found = matches(of: request)
        switch request.resultType {
        case .managedObjectIDResultType: return found.map(\.objectID)
        case .countResultType: return [NSNumber(value: found.count)]
        case .dictionaryResultType:
            let wanted = request.propertiesToFetch?.compactMap { $0 as? String ?? ($0 as? NSPropertyDescription)?.name }
            let rows = found.map { object in
                NSDictionary(
                    dictionary: (wanted ?? Array(object.entity.attributesByName.keys)).reduce(into: [:]) {
                        $0[$1] = object.value(forKeyPath: $1)
                    })
            }
            return request.returnsDistinctResults
                ? rows.reduce(into: []) { if !$0.contains($1) { $0.append($1) } } as [NSDictionary] : rows
        default: return found
        }
    }
}

extension NSManagedObject: PredicateIdentity {
    package var identityForPredicates: NSObject { objectID }
}
