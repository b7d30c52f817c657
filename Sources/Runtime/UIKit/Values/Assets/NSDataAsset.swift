import OnionDocuments

public typealias NSDataAssetName = String

/// The file of a data set in an asset catalog.
open class NSDataAsset: NSObject, @unchecked Sendable {
    open private(set) var name: NSDataAssetName
    open private(set) var data: Data
    /// The one that the catalog states, or else `public.data`.
    open private(set) var typeIdentifier: String

    public convenience init?(name: NSDataAssetName) { self.init(name: name, bundle: .main) }

    public init?(name: NSDataAssetName, bundle: Bundle) {
        guard let file = AssetCatalog.of(bundle).file(ofSet: name, kind: "dataset", for: .current) else { return nil }
        do {
            data = try Data(projectFile: file.url)
        } catch {
            RuntimeLog.warn("\(error)")
            return nil
        }
        self.name = name
        typeIdentifier = file.type ?? "public.data"
    }
}
