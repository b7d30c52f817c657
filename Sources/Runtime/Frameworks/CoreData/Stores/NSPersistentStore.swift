/// Says where a container keeps a store.
open class NSPersistentStoreDescription: NSObject {
    open var url: URL?
    open var type: String = NSSQLiteStoreType
    open var configuration: String?
    open var isReadOnly: Bool = false
    open var shouldAddStoreAsynchronously: Bool = false
    open var shouldMigrateStoreAutomatically: Bool = true
    open var shouldInferMappingModelAutomatically: Bool = true
    public private(set) var options: [String: NSObject] = [:]
    public private(set) var sqlitePragmas: [String: NSObject] = [:]

    public init(url: URL) { self.url = url }
    public override convenience init() { self.init(url: URL(fileURLWithPath: "/dev/null")) }

    open func setOption(_ option: NSObject?, forKey key: String) { options[key] = option }
    open func setValue(_ value: NSObject?, forPragmaNamed name: String) { sqlitePragmas[name] = value }
}

/// One store of a coordinator.
open class NSPersistentStore: NSObject {
    public struct StoreType: RawRepresentable, Hashable, Sendable {
        public static let sqlite: Self = Self(rawValue: NSSQLiteStoreType)
        public static let binary: Self = Self(rawValue: NSBinaryStoreType)
        public static let inMemory: Self = Self(rawValue: NSInMemoryStoreType)

        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    public fileprivate(set) var url: URL?
    public fileprivate(set) var type: String = NSInMemoryStoreType
    public fileprivate(set) var configurationName: String = ""
    public fileprivate(set) var options: [AnyHashable: Any]?
    final var table: RowTable = RowTable()

    convenience init(
        type: String, configuration: String?, url: URL?, options: [AnyHashable: Any]?, model: NSManagedObjectModel
    ) throws {
        self.init()
        (self.type, configurationName, self.url, self.options) = (type, configuration ?? "", url, options)
        if type != NSInMemoryStoreType, let url, !url.path.hasPrefix("/dev/null") {
            table = try RowTable.shared(at: url, model: model)
        }
    }
}
