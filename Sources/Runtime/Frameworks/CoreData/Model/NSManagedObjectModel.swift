import OnionDocuments

/// The entities of a store.
open class NSManagedObjectModel: NSObject {
    open var entities: [NSEntityDescription] = [] { didSet { adopt() } }
    open var versionIdentifiers: Set<AnyHashable> = []
    public private(set) var entitiesByName: [String: NSEntityDescription] = [:]
    private var configurationNames: [String: [String]] = [:]

    public override init() {}

    /// Takes a `.momd` folder, which holds Xcode's own files here, or one version inside it.
    public convenience init?(contentsOf url: URL) {
        self.init()
        do {
            guard let root = try ModelFile.root(ofModelAt: url) else { return nil }
            entities = ModelReader.entities(in: root)
            adopt()
            for configuration in root.children where configuration.name == "configuration" {
                configurationNames[configuration["name"] ?? ""] = configuration.children.compactMap { $0["name"] }
            }
        } catch {
            RuntimeLog.warn("\(error)")
            return nil
        }
    }

    public convenience init?(byMerging models: [NSManagedObjectModel]?) {
        self.init()
        entities = (models ?? []).flatMap(\.entities)
        adopt()
    }

    open class func mergedModel(from bundles: [Bundle]?) -> NSManagedObjectModel? {
        let folders = (bundles ?? [.main]).compactMap(\.resourceURL)
        let files = folders.flatMap {
            (try? FileManager.default.contentsOfDirectory(at: $0, includingPropertiesForKeys: nil)) ?? []
        }
        let models = Set(files.filter { ["momd", "mom"].contains($0.pathExtension) }).sorted { $0.path < $1.path }
        return NSManagedObjectModel(byMerging: models.compactMap { NSManagedObjectModel(contentsOf: $0) })
    }

    open var configurations: [String] { configurationNames.keys.sorted() }

    open func entities(forConfigurationName configuration: String?) -> [NSEntityDescription]? {
        configurationNames[configuration ?? ""]?.compactMap { entitiesByName[$0] }
    }

    open func setEntities(_ entities: [NSEntityDescription], forConfigurationName configuration: String) {
        configurationNames[configuration] = entities.compactMap(\.name)
    }

    /// A store takes any model: a new attribute has its default, and one that has gone is dropped.
    open func isConfiguration(withName configuration: String?, compatibleWithStoreMetadata metadata: [String: Any])
        -> Bool
    { true }

    private func adopt() {
        entitiesByName = Dictionary(entities.map { ($0.name ?? "", $0) }) { $1 }
        for entity in entities { entity.model = self }
    }
}
