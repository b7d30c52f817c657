import Synchronization

/// A store's rows. All are in memory, and each commit is also written to the store's file, if it has one.
final class RowTable: @unchecked Sendable {
    private struct Open {
        weak var table: RowTable?
    }

    private static let open: Mutex<[String: Open]> = Mutex([:])

    private let lock: NSLock = NSLock()
    private var rows: [NSManagedObjectID: Row] = [:]
    private var file: StoreFile?

    /// Two coordinators with one file see each other's saves.
    static func shared(at url: URL, model: NSManagedObjectModel) throws -> RowTable {
        let path = url.standardized.path
        if let known = open.withLock({ $0[path]?.table }), FileManager.default.fileExists(atPath: path) { return known }
        let table = RowTable()
        table.file = try StoreFile(path: path)
        table.rows = try table.file?.read(model: model) ?? [:]
        open.withLock { $0[path] = Open(table: table) }
        return table
    }

    func allIDs(of entity: NSEntityDescription) -> [NSManagedObjectID] {
        lock.withLock { rows.keys.filter { $0.entity.isKindOf(entity: entity) } }
    }
    func row(for id: NSManagedObjectID) -> Row? { lock.withLock { rows[id] } }

    func commit(_ changes: ChangeSet) throws {
        try lock.withLock {
            var written = changes.inserted
            for (id, properties) in changes.updated {
                written[id] = rows[id]
                written[id]?.apply(properties, of: id.entity)
            }
            for (id, row) in written { written[id] = row.filter { id.entity.property($0.key)?.isTransient == false } }
            try file?.write(written, deleting: changes.deleted)
            rows.merge(written) { $1 }
            for id in changes.deleted { rows[id] = nil }
            for id in changes.inserted.keys { id.makePermanent() }
        }
    }
}
