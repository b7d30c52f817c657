import Foundation
import Synchronization

public enum NSItemProviderRepresentationVisibility: Int, Sendable {
    case all = 0
    case team = 1
    case group = 2
    case ownProcess = 3
}

/// Data that can be had in several types, for dragging, pasting and sharing. As on iOS, it answers off the main thread.
open class NSItemProvider: NSObject, @unchecked Sendable {
    public typealias CompletionHandler = @Sendable ((any NSSecureCoding)?, (any Error)?) -> Void

    public enum ErrorCode: Int, Sendable {
        case unknownError = -1
        case itemUnavailableError = -1000
        case unexpectedValueClassError = -1100
        case unavailableCoercionError = -1200
    }

    /// One type in which the item can be had.
    struct Representation {
        let type: String
        var item: (any NSSecureCoding)?
        let load: (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
    }

    public static let errorDomain: String = "NSItemProviderErrorDomain"

    open var suggestedName: String?
    private var representations: [Representation] = []

    public override init() {}

    public init(item: (any NSSecureCoding)?, typeIdentifier: String?) {
        super.init()
        guard let item, let typeIdentifier else { return }
        let representation = Representation(type: typeIdentifier, item: item) { finish in
            if let writer = item as? any NSItemProviderWriting {
                return writer.loadData(withTypeIdentifier: typeIdentifier, forItemProviderCompletionHandler: finish)
            }
            let data = (item as? NSData).map(Data.init(referencing:))
            finish(data, data == nil ? Self.error(.unavailableCoercionError) : nil)
            return nil
        }
        representations = [representation]
    }

    public convenience init(object: any NSItemProviderWriting) {
        self.init()
        registerObject(object, visibility: .all)
    }

    public convenience init?(contentsOf fileURL: URL!) {
        guard let fileURL else { return nil }
        let link = NSURL(string: fileURL.absoluteString)
        self.init(item: link, typeIdentifier: (fileURL.isFileURL ? UTType.fileURL : .url).identifier)
        guard fileURL.isFileURL else { return }
        suggestedName = fileURL.lastPathComponent
        let type = UTType(filenameExtension: fileURL.pathExtension) ?? .data
        let contents = Representation(type: type.identifier, item: link) { finish in
            do { finish(try Data(contentsOf: fileURL), nil) } catch { finish(nil, error) }
            return nil
        }
        representations.insert(contents, at: 0)
    }

    open var registeredTypeIdentifiers: [String] { representations.map(\.type) }

    open func registerDataRepresentation(
        forTypeIdentifier typeIdentifier: String, visibility: NSItemProviderRepresentationVisibility,
        loadHandler: @escaping (@escaping @Sendable (Data?, (any Error)?) -> Void) -> Progress?
    ) {
        representations.append(Representation(type: typeIdentifier, load: loadHandler))
    }

    open func registerObject(_ object: any NSItemProviderWriting, visibility: NSItemProviderRepresentationVisibility) {
        for type in type(of: object).writableTypeIdentifiersForItemProvider {
            representations.append(
                Representation(type: type, item: object as? any NSSecureCoding) {
                    object.loadData(withTypeIdentifier: type, forItemProviderCompletionHandler: $0)
                })
        }
    }

    open func hasItemConformingToTypeIdentifier(_ typeIdentifier: String) -> Bool {
        representation(conformingTo: typeIdentifier) != nil
    }

    open func canLoadObject(ofClass aClass: any NSItemProviderReading.Type) -> Bool {
        aClass.readableTypeIdentifiersForItemProvider.contains(where: hasItemConformingToTypeIdentifier)
    }

    func representation(conformingTo type: String) -> Representation? {
        representations.first { UTType(unchecked: $0.type).conforms(to: UTType(unchecked: type)) }
    }

    /// Waits for the data, which a load handler may deliver from another thread.
    func data(conformingTo type: String) throws -> Data {
        guard let representation = representation(conformingTo: type) else { throw Self.error(.itemUnavailableError) }
        let answer = Mutex<Result<Data, any Error>?>(nil)
        let arrived = DispatchSemaphore(value: 0)
        _ = representation.load { data, error in
            answer.withLock { $0 = data.map { .success($0) } ?? .failure(error ?? Self.error(.unknownError)) }
            arrived.signal()
        }
        // A handler that answers on the main queue cannot be waited for from there.
        _ = arrived.wait(timeout: MainQueue.isCurrent ? .now() + 1 : .distantFuture)
        return try answer.withLock { $0 ?? .failure(Self.error(.itemUnavailableError)) }.get()
    }

    package func objectAtOnce(ofClass aClass: any NSItemProviderReading.Type) throws -> any NSItemProviderReading {
        guard let type = aClass.readableTypeIdentifiersForItemProvider.first(where: hasItemConformingToTypeIdentifier)
        else { throw Self.error(.unavailableCoercionError) }
        return try aClass.object(withItemProviderData: data(conformingTo: type), typeIdentifier: type)
    }

    package static func require<Object>(_ object: Any?) throws -> Object {
        guard let object = object.flatMap({ $0 as? Object }) else { throw error(.unexpectedValueClassError) }
        return object
    }

    static func error(_ code: ErrorCode) -> NSError { NSError(domain: errorDomain, code: code.rawValue) }
}
