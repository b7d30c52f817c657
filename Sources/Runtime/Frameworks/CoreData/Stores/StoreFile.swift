import OnionSystem

/// A SQLite file with one table, which holds each object's values as a property list. Apple's tables are not read.
final class StoreFile {
    private typealias Handle = OpaquePointer?

    private static let library: SharedLibrary = SharedLibrary(required: .sqlite)
    private let path: String
    private var database: Handle = nil

    init(path: String) throws {
        self.path = path
        let open: @convention(c) (UnsafePointer<CChar>, UnsafeMutablePointer<Handle>) -> Int32 = Self.library.require(
            "sqlite3_open")
        guard open(path, &database) == 0 else { throw failure(NSPersistentStoreOpenError) }
        guard try query("SELECT name FROM sqlite_master WHERE name = 'Z_METADATA'").isEmpty else {
            RuntimeLog.unsupported("Opening a store that Apple's Core Data wrote")
            throw coreDataError(
                NSPersistentStoreOpenError,
                "\(path) was written by Apple's Core Data, whose format Onion does not read.")
        }
        try query("CREATE TABLE IF NOT EXISTS objects (number INTEGER PRIMARY KEY, entity TEXT, properties TEXT)")
    }

    deinit { _ = (Self.library.require("sqlite3_close") as @convention(c) (Handle) -> Int32)(database) }

    func read(model: NSManagedObjectModel) throws -> [NSManagedObjectID: Row] {
        let records = try query("SELECT number, entity, properties FROM objects")
        var ids: [Int64: NSManagedObjectID] = [:]
        for record in records {
            guard let number = Int64(record[0]), let entity = model.entitiesByName[record[1]] else { continue }
            ids[number] = NSManagedObjectID(entity: entity, stored: number)
        }
        return try records.reduce(into: [:]) { rows, record in
            guard let id = Int64(record[0]).flatMap({ ids[$0] }) else { return }
            rows[id] = try RowCoding.decode(Data(base64Encoded: record[2]) ?? Data(), of: id.entity, ids: ids)
        }
    }

    /// In one transaction.
    func write(_ rows: [NSManagedObjectID: Row], deleting gone: Set<NSManagedObjectID>) throws {
        try query("BEGIN")
        do {
            for (id, row) in rows {
                let text = try RowCoding.encode(row, of: id.entity).base64EncodedString()
                try query("REPLACE INTO objects VALUES (?, ?, ?)", String(id.number), id.entity.name ?? "", text)
            }
            for id in gone { try query("DELETE FROM objects WHERE number = ?", String(id.number)) }
            try query("COMMIT")
        } catch {
            _ = try? query("ROLLBACK")
            throw error
        }
    }

    @discardableResult
    private func query(_ sql: String, _ arguments: String...) throws -> [[String]] {
        let library = Self.library
        let prepare:
            @convention(c) (Handle, UnsafePointer<CChar>, Int32, UnsafeMutablePointer<Handle>, Handle) -> Int32 =
                library.require("sqlite3_prepare_v2")
        let bind: @convention(c) (Handle, Int32, UnsafePointer<CChar>, Int32, Int) -> Int32 = library.require(
            "sqlite3_bind_text")
        let text: @convention(c) (Handle, Int32) -> UnsafePointer<CChar>? = library.require("sqlite3_column_text")
        func call(_ name: String, _ statement: Handle) -> Int32 {
            (library.require(name) as @convention(c) (Handle) -> Int32)(statement)
        }
        let (copiesText, hasRow, isDone): (Int, Int32, Int32) = (-1, 100, 101)
        var statement: Handle = nil
        guard prepare(database, sql, -1, &statement, nil) == 0 else { throw failure(NSPersistentStoreOpenError) }
        defer { _ = call("sqlite3_finalize", statement) }
        for (index, argument) in arguments.enumerated() {
            _ = bind(statement, Int32(index + 1), argument, -1, copiesText)
        }
        var records: [[String]] = []
        while case let status = call("sqlite3_step", statement), status != isDone {
            guard status == hasRow else { throw failure(NSPersistentStoreSaveError) }
            records.append(
                (0..<call("sqlite3_column_count", statement)).map {
                    text(statement, $0).map { String(cString: $0) } ?? ""
                })
        }
        return records
    }

    private func failure(_ code: Int) -> NSError {
        let message: @convention(c) (Handle) -> UnsafePointer<CChar> = Self.library.require("sqlite3_errmsg")
        return coreDataError(code, "\(path): \(String(cString: message(database)))")
    }
}
