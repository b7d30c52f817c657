/// What a fetch can give.
public protocol NSFetchRequestResult: NSObjectProtocol {}

extension NSNumber: NSFetchRequestResult {}
extension NSDictionary: NSFetchRequestResult {}

public struct NSFetchRequestResultType: OptionSet, Sendable {
    public static let managedObjectResultType: Self = []
    public static let managedObjectIDResultType: Self = Self(rawValue: 1)
    public static let dictionaryResultType: Self = Self(rawValue: 2)
    public static let countResultType: Self = Self(rawValue: 4)

    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
}

open class NSPersistentStoreResult: NSObject {}

open class NSPersistentStoreRequest: NSObject {
    open var affectedStores: [NSPersistentStore]?

    func run(in context: NSManagedObjectContext) throws -> NSPersistentStoreResult {
        RuntimeLog.unsupported("Executing a request other than a batch deletion or update")
        throw coreDataError(NSPersistentStoreSaveError, "\(type(of: self)) cannot be executed here.")
    }
}

/// A request's settings, which it shares with the requests of other result types that it is cast to.
final class FetchSettings {
    var entityName: String?
    var entity: NSEntityDescription?
    var predicate: NSPredicate?
    var sortDescriptors: [NSSortDescriptor]?
    var resultType: NSFetchRequestResultType = []
    var propertiesToFetch: [Any]?
    var fetchLimit: Int = 0
    var fetchOffset: Int = 0
    var includesSubentities: Bool = true
    var returnsDistinctResults: Bool = false
}

/// Says which objects to fetch, and in which order. All of an entity's rows are read, so the settings for speed change nothing.
open class NSFetchRequest<ResultType>: NSPersistentStoreRequest {
    private(set) var settings: FetchSettings = FetchSettings()

    open var fetchBatchSize: Int = 0
    open var returnsObjectsAsFaults: Bool = true
    open var includesPropertyValues: Bool = true
    open var includesPendingChanges: Bool = true
    open var shouldRefreshRefetchedObjects: Bool = false
    open var relationshipKeyPathsForPrefetching: [String]?
    open var propertiesToGroupBy: [Any]? { didSet { RuntimeLog.unsupported("NSFetchRequest.propertiesToGroupBy") } }

    public override init() {}

    public convenience init(entityName: String) {
        self.init()
        settings.entityName = entityName
    }

    convenience init(sharing settings: FetchSettings) {
        self.init()
        self.settings = settings
    }

    open var entityName: String? { settings.entity?.name ?? settings.entityName }
    open var entity: NSEntityDescription? {
        get { settings.entity }
        set { settings.entity = newValue }
    }
    open var predicate: NSPredicate? {
        get { settings.predicate }
        set { settings.predicate = newValue }
    }
    open var sortDescriptors: [NSSortDescriptor]? {
        get { settings.sortDescriptors }
        set { settings.sortDescriptors = newValue }
    }
    open var resultType: NSFetchRequestResultType {
        get { settings.resultType }
        set { settings.resultType = newValue }
    }
    open var propertiesToFetch: [Any]? {
        get { settings.propertiesToFetch }
        set { settings.propertiesToFetch = newValue }
    }
    open var fetchLimit: Int {
        get { settings.fetchLimit }
        set { settings.fetchLimit = newValue }
    }
    open var fetchOffset: Int {
        get { settings.fetchOffset }
        set { settings.fetchOffset = newValue }
    }
    open var includesSubentities: Bool {
        get { settings.includesSubentities }
        set { settings.includesSubentities = newValue }
    }
    open var returnsDistinctResults: Bool {
        get { settings.returnsDistinctResults }
        set { settings.returnsDistinctResults = newValue }
    }
}

// Objective-C forgets a generic class's argument, so apps cast one request to another. The rewriter makes these of such casts.
infix operator =>! : CastingPrecedence
infix operator =>? : CastingPrecedence

public func =>! <From, To>(request: NSFetchRequest<From>, type: NSFetchRequest<To>.Type) -> NSFetchRequest<To> {
    request as? NSFetchRequest<To> ?? NSFetchRequest(sharing: request.settings)
}

public func =>? <From, To>(request: NSFetchRequest<From>?, type: NSFetchRequest<To>.Type) -> NSFetchRequest<To>? {
    request.map { $0 =>! type }
}
