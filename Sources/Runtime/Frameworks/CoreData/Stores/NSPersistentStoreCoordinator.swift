import Synchronization

/// Joins a model to its stores.
open class NSPersistentStoreCoordinator: NSObject, @unchecked Sendable {
    private struct InUse: @unchecked Sendable {
        weak var model: NSManagedObjectModel?
    }

    private static let inUse: Mutex<[InUse]> = Mutex([])

    public let managedObjectModel: NSManagedObjectModel
    open var name: String?
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var stores: [NSPersistentStore] = []

    /// The latest first.
    static var modelsInUse: [NSManagedObjectModel] { inUse.withLock { $0 }.reversed().compactMap(\.model) }

    public init(managedObjectModel model: NSManagedObjectModel) {
        managedObjectModel = model
        let entry = InUse(model: model)
        Self.inUse.withLock { $0 = $0.filter { $0.model != nil } + [entry] }
    }

    open class func metadataForPersistentStore(
        ofType storeType: String, at url: URL, options: [AnyHashable: Any]? = nil
    ) throws -> [String: Any] {
        guard FileManager.default.fileExists(atPath: url.path) else { throw CocoaError(.fileReadNoSuchFile) }
        return [NSStoreTypeKey: storeType]
    }

    open var persistentStores: [NSPersistentStore] { lock.withLock { stores } }
    open func persistentStore(for url: URL) -> NSPersistentStore? { persistentStores.first { $0.url == url } }
    open func url(for store: NSPersistentStore) -> URL { store.url ?? URL(fileURLWithPath: "/dev/null") }

    @discardableResult
    open func addPersistentStore(
        ofType storeType: String, configurationName configuration: String?, at storeURL: URL?,
        options: [AnyHashable: Any]? = nil
    ) throws -> NSPersistentStore {
        let store = try NSPersistentStore(
            type: storeType, configuration: configuration, url: storeURL, options: options, model: managedObjectModel)
        lock.withLock { stores.append(store) }
        return store
    }

    public func addPersistentStore(
        type: NSPersistentStore.StoreType, configuration: String? = nil, at storeURL: URL,
        options: [AnyHashable: Any]? = nil
    ) throws -> NSPersistentStore {
        try addPersistentStore(ofType: type.rawValue, configurationName: configuration, at: storeURL, options: options)
    }

    /// The store is added before this returns, even if its description asks for later.
    open func addPersistentStore(
        with storeDescription: NSPersistentStoreDescription,
        completionHandler block: @escaping (NSPersistentStoreDescription, (any Error)?) -> Void
    ) {
        let wanted = storeDescription
        var failure: (any Error)?
        do {
            try addPersistentStore(
                ofType: wanted.type, configurationName: wanted.configuration, at: wanted.url, options: wanted.options)
        } catch {
            failure = error
        }
        block(wanted, failure)
    }

    open func remove(_ store: NSPersistentStore) throws { lock.withLock { stores.removeAll { $0 === store } } }

    open func destroyPersistentStore(at url: URL, ofType storeType: String, options: [AnyHashable: Any]? = nil) throws {
        lock.withLock { stores.removeAll { $0.url == url } }
        guard storeType != NSInMemoryStoreType, !url.path.hasPrefix("/dev/"),
            FileManager.default.fileExists(atPath: url.path)
        else { return }
        try FileManager.default.removeItem(at: url)
    }

    public func destroyPersistentStore(
        at url: URL, type storeType: NSPersistentStore.StoreType, options: [AnyHashable: Any]? = nil
    ) throws {
        try destroyPersistentStore(at: url, ofType: storeType.rawValue, options: options)
    }

    open func managedObjectID(forURIRepresentation url: URL) -> NSManagedObjectID? {
        guard url.scheme == "x-coredata", let number = Int64(url.lastPathComponent.dropFirst()),
            let entity = managedObjectModel.entitiesByName[url.deletingLastPathComponent().lastPathComponent]
        else { return nil }
        return NSManagedObjectID(entity: entity, stored: number)
    }

    public func performAndWait<T>(_ block: () throws -> T) rethrows -> T { try lock.withLock(block) }
}

extension NSPersistentStoreCoordinator: RowSource {
    func allIDs(of entity: NSEntityDescription) -> [NSManagedObjectID] {
        persistentStores.flatMap { $0.table.allIDs(of: entity) }
    }
    func row(for id: NSManagedObjectID) -> Row? { persistentStores.lazy.compactMap { $0.table.row(for: id) }.first }

    /// A new object goes into the first store whose configuration has its entity.
    func commit(_ changes: ChangeSet) throws {
        let stores = persistentStores
        guard !stores.isEmpty else {
            RuntimeLog.raise(
                "NSInternalInconsistencyException",
                reason:
                    "This NSPersistentStoreCoordinator has no persistent stores.  It cannot perform a save operation.")
        }
        func home(of id: NSManagedObjectID) -> NSPersistentStore {
            stores.first {
                managedObjectModel.entities(forConfigurationName: $0.configurationName)?.contains(id.entity) != false
            } ?? stores[0]
        }
        for store in stores {
            var own = changes
            own.inserted = changes.inserted.filter { home(of: $0.key) === store }
            try store.table.commit(own)
        }
    }
}
