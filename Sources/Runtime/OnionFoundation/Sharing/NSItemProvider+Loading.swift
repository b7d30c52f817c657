import Foundation

extension NSItemProvider {
    @discardableResult
    public func loadDataRepresentation(
        forTypeIdentifier typeIdentifier: String, completionHandler: @escaping @Sendable (Data?, (any Error)?) -> Void
    ) -> Progress {
        answer(completionHandler) { try self.data(conformingTo: typeIdentifier) }
    }

    /// The file is deleted when the handler returns.
    @discardableResult
    public func loadFileRepresentation(
        forTypeIdentifier typeIdentifier: String, completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void
    ) -> Progress {
        let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        let finish: @Sendable (URL?, (any Error)?) -> Void = { file, error in
            completionHandler(file, error)
            try? FileManager.default.removeItem(at: folder)
        }
        return answer(finish) {
            let type = self.representation(conformingTo: typeIdentifier).map { UTType(unchecked: $0.type) }
            var file = folder.appendingPathComponent(
                URL(fileURLWithPath: self.suggestedName ?? "Item").lastPathComponent)
            if file.pathExtension.isEmpty { file.appendPathExtension(type?.preferredFilenameExtension ?? "") }
            try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
            try self.data(conformingTo: typeIdentifier).write(to: file)
            return file
        }
    }

    @discardableResult
    public func loadObject(
        ofClass aClass: any NSItemProviderReading.Type,
        completionHandler: @escaping @Sendable ((any NSItemProviderReading)?, (any Error)?) -> Void
    ) -> Progress {
        nonisolated(unsafe) let aClass = aClass
        return answer(completionHandler) { try self.objectAtOnce(ofClass: aClass) }
    }

    public func canLoadObject(ofClass: String.Type) -> Bool { canLoadObject(ofClass: NSString.self) }
    public func canLoadObject(ofClass: URL.Type) -> Bool { canLoadObject(ofClass: NSURL.self) }

    @discardableResult
    public func loadObject(
        ofClass: String.Type, completionHandler: @escaping @Sendable (String?, (any Error)?) -> Void
    ) -> Progress {
        answer(completionHandler) { try Self.require(self.objectAtOnce(ofClass: NSString.self)) }
    }

    @discardableResult
    public func loadObject(
        ofClass: URL.Type, completionHandler: @escaping @Sendable (URL?, (any Error)?) -> Void
    ) -> Progress {
        answer(completionHandler) { try Self.require(self.objectAtOnce(ofClass: NSURL.self)) }
    }

    public func loadItem(
        forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil,
        completionHandler: CompletionHandler? = nil
    ) {
        _ = answer(completionHandler ?? { _, _ in }) { try self.item(conformingTo: typeIdentifier) }
    }

    public func loadItem(
        forTypeIdentifier typeIdentifier: String, options: [AnyHashable: Any]? = nil
    ) async throws -> any NSSecureCoding {
        try item(conformingTo: typeIdentifier)
    }

    private func item(conformingTo type: String) throws -> any NSSecureCoding {
        try representation(conformingTo: type)?.item ?? NSData(data: data(conformingTo: type))
    }

    private func answer<Value>(
        _ handler: @escaping @Sendable (Value?, (any Error)?) -> Void, with load: @escaping @Sendable () throws -> Value
    ) -> Progress {
        let progress = Progress(totalUnitCount: 1)
        DispatchQueue.global().async {
            defer { progress.completedUnitCount = 1 }
            do { handler(try load(), nil) } catch { handler(nil, error) }
        }
        return progress
    }
}

extension Progress {
    /// For work that was done before its caller returned.
    package static var finished: Progress {
        let progress = Progress(totalUnitCount: 1)
        progress.completedUnitCount = 1
        return progress
    }
}
