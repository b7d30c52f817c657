/// A model, its coordinator and a context for the main queue.
open class NSPersistentContainer: NSObject, @unchecked Sendable {
    public let name: String
    public let persistentStoreCoordinator: NSPersistentStoreCoordinator
    public let viewContext: NSManagedObjectContext = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)
    open var persistentStoreDescriptions: [NSPersistentStoreDescription] = []

    public init(name: String, managedObjectModel model: NSManagedObjectModel) {
        self.name = name
        persistentStoreCoordinator = NSPersistentStoreCoordinator(managedObjectModel: model)
        super.init()
        viewContext.persistentStoreCoordinator = persistentStoreCoordinator
        persistentStoreDescriptions = [
            NSPersistentStoreDescription(url: Self.defaultDirectoryURL().appending(path: name + ".sqlite"))
        ]
    }

    public convenience init(name: String) {
        let files = ["momd", "mom"].compactMap { Bundle.main.url(forResource: name, withExtension: $0) }
        let model = files.first.flatMap { NSManagedObjectModel(contentsOf: $0) }
        if model == nil { RuntimeLog.warn("CoreData: Failed to load model named \(name)") }
        self.init(name: name, managedObjectModel: model ?? NSManagedObjectModel())
    }

    open class func defaultDirectoryURL() -> URL { .applicationSupportDirectory }

    open var managedObjectModel: NSManagedObjectModel { persistentStoreCoordinator.managedObjectModel }

    open func loadPersistentStores(
        completionHandler block: @escaping (NSPersistentStoreDescription, (any Error)?) -> Void
    ) {
        for description in persistentStoreDescriptions {
            if description.type != NSInMemoryStoreType, let folder = description.url?.deletingLastPathComponent() {
                try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            }
            persistentStoreCoordinator.addPersistentStore(with: description, completionHandler: block)
        }
    }

    open func newBackgroundContext() -> NSManagedObjectContext {
        let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
        context.persistentStoreCoordinator = persistentStoreCoordinator
        return context
    }

    open func performBackgroundTask(_ block: @escaping (NSManagedObjectContext) -> Void) {
        let context = newBackgroundContext()
        context.perform { block(context) }
    }

    nonisolated(nonsending) public func performBackgroundTask<T, Failure>(
        _ block: @escaping (NSManagedObjectContext) throws(Failure) -> T
    ) async throws(Failure) -> T {
        let context = newBackgroundContext()
        return try await context.perform { () throws(Failure) -> T in try block(context) }
    }
}

/// The simulated phone has no iCloud account, so this keeps its stores to itself.
open class NSPersistentCloudKitContainer: NSPersistentContainer, @unchecked Sendable {}
