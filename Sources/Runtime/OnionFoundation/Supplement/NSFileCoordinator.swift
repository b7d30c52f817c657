import Foundation

/// An object that wants to hear of coordinated changes to a file or a folder.
public protocol NSFilePresenter: NSObjectProtocol {
    var presentedItemURL: URL? { get }
    var presentedItemOperationQueue: OperationQueue { get }
    func presentedItemDidChange()
    func presentedSubitemDidChange(at url: URL)
}

extension NSFilePresenter {
    public func presentedItemDidChange() {}
    public func presentedSubitemDidChange(at url: URL) {}
}

/// A file that a coordinator is asked to read or write later.
open class NSFileAccessIntent: NSObject, @unchecked Sendable {
    public let url: URL
    let isWriting: Bool

    public required init(url: URL, isWriting: Bool) {
        self.url = url
        self.isWriting = isWriting
    }

    open class func readingIntent(with url: URL, options: NSFileCoordinator.ReadingOptions = []) -> Self {
        self.init(url: url, isWriting: false)
    }

    open class func writingIntent(with url: URL, options: NSFileCoordinator.WritingOptions = []) -> Self {
        self.init(url: url, isWriting: true)
    }
}

/// Lets one reader or writer at a time at a file. No other process shares the app's files here.
open class NSFileCoordinator: NSObject, @unchecked Sendable {
    public struct ReadingOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
        public static let withoutChanges: Self = Self(rawValue: 1)
        public static let resolvesSymbolicLink: Self = Self(rawValue: 2)
        public static let immediatelyAvailableMetadataOnly: Self = Self(rawValue: 4)
        public static let forUploading: Self = Self(rawValue: 8)
    }

    public struct WritingOptions: OptionSet, Sendable {
        public let rawValue: UInt
        public init(rawValue: UInt) { self.rawValue = rawValue }
        public static let forDeleting: Self = Self(rawValue: 1)
        public static let forMoving: Self = Self(rawValue: 2)
        public static let forMerging: Self = Self(rawValue: 4)
        public static let forReplacing: Self = Self(rawValue: 8)
        public static let contentIndependentMetadataOnly: Self = Self(rawValue: 16)
    }

    open var purposeIdentifier: String = UUID().uuidString
    private weak var ownPresenter: (any NSFilePresenter)?

    public init(filePresenter filePresenterOrNil: (any NSFilePresenter)?) { ownPresenter = filePresenterOrNil }
    public override convenience init() { self.init(filePresenter: nil) }

    open class var filePresenters: [any NSFilePresenter] { FileAccess.shared.presenters }
    open class func addFilePresenter(_ filePresenter: any NSFilePresenter) { FileAccess.shared.add(filePresenter) }
    open class func removeFilePresenter(_ filePresenter: any NSFilePresenter) {
        FileAccess.shared.remove(filePresenter)
    }

    open func coordinate(
        readingItemAt url: URL, options: ReadingOptions = [], error outError: NSErrorPointer,
        byAccessor reader: (URL) -> Void
    ) {
        if options.contains(.forUploading), url.hasDirectoryPath {
            RuntimeLog.unsupported("Zipping a folder for upload")
        }
        let target = options.contains(.resolvesSymbolicLink) ? url.resolvingSymlinksInPath() : url
        access(reading: [target], writing: []) { reader(target) }
    }

    open func coordinate(
        writingItemAt url: URL, options: WritingOptions = [], error outError: NSErrorPointer,
        byAccessor writer: (URL) -> Void
    ) {
        access(reading: [], writing: [url]) { writer(url) }
    }

    open func coordinate(
        readingItemAt readingURL: URL, options readingOptions: ReadingOptions = [], writingItemAt writingURL: URL,
        options writingOptions: WritingOptions = [], error outError: NSErrorPointer,
        byAccessor readerWriter: (URL, URL) -> Void
    ) {
        access(reading: [readingURL], writing: [writingURL]) { readerWriter(readingURL, writingURL) }
    }

    open func coordinate(
        writingItemAt url1: URL, options options1: WritingOptions = [], writingItemAt url2: URL,
        options options2: WritingOptions = [], error outError: NSErrorPointer, byAccessor writer: (URL, URL) -> Void
    ) {
        access(reading: [], writing: [url1, url2]) { writer(url1, url2) }
    }

    open func coordinate(
        with intents: [NSFileAccessIntent], queue: OperationQueue,
        byAccessor accessor: @escaping @Sendable ((any Error)?) -> Void
    ) {
        queue.addOperation {
            self.access(reading: intents.map(\.url), writing: intents.filter(\.isWriting).map(\.url)) { accessor(nil) }
        }
    }

    /// Every accessor that was asked for still runs: none waits for another process, which is what this would end.
    open func cancel() {}

    private func access(reading: [URL], writing: [URL], _ body: () -> Void) {
        FileAccess.shared.hold(reading + writing, during: body)
        for url in writing { FileAccess.shared.announceChange(of: url, except: ownPresenter) }
    }
}
