import Foundation

/// A kind of data or file, named by a uniform type identifier.
public struct UTType: Hashable, Sendable, CustomStringConvertible {
    public let identifier: String

    /// Nil for an identifier that the system does not declare.
    public init?(_ identifier: String) {
        guard let known = TypeDeclaration.named(identifier) else { return nil }
        self.identifier = known.identifier
    }

    /// An extension that the system does not know gets a dynamic type, which is data and nothing more.
    public init?(filenameExtension: String, conformingTo supertype: UTType = .data) {
        let tag = filenameExtension.lowercased()
        guard !tag.isEmpty else { return nil }
        let known = TypeDeclaration.all.first { $0.extensions.contains(tag) }
        identifier = known?.identifier ?? Self.dynamicPrefix + tag
        guard known == nil || conforms(to: supertype) else { return nil }
    }

    public init?(mimeType: String, conformingTo supertype: UTType = .data) {
        guard let known = TypeDeclaration.all.first(where: { $0.mimeType == mimeType.lowercased() }) else { return nil }
        identifier = known.identifier
        guard conforms(to: supertype) else { return nil }
    }

    public init(exportedAs identifier: String, conformingTo parentType: UTType? = nil) {
        TypeDeclaration.declare(identifier, parent: (parentType ?? .data).identifier)
        self.identifier = identifier
    }

    public init(importedAs identifier: String, conformingTo parentType: UTType? = nil) {
        self.init(exportedAs: identifier, conformingTo: parentType)
    }

    package init(unchecked identifier: String) { self.identifier = identifier }

    private static let dynamicPrefix: String = "dyn."

    public var description: String { identifier }
    public var isDynamic: Bool { identifier.hasPrefix(Self.dynamicPrefix) }
    public var isDeclared: Bool { TypeDeclaration.named(identifier) != nil }
    public var preferredMIMEType: String? { TypeDeclaration.named(identifier)?.mimeType }

    public var preferredFilenameExtension: String? {
        isDynamic
            ? String(identifier.dropFirst(Self.dynamicPrefix.count))
            : TypeDeclaration.named(identifier)?.extensions.first
    }

    public var supertypes: Set<UTType> {
        let parents = isDynamic ? [UTType.data.identifier] : TypeDeclaration.named(identifier)?.parents ?? []
        return parents.map(UTType.init(unchecked:)).reduce(into: []) { $0.formUnion($1.supertypes.union([$1])) }
    }

    public func conforms(to type: UTType) -> Bool { self == type || isSubtype(of: type) }
    public func isSubtype(of type: UTType) -> Bool { supertypes.contains(type) }
    public func isSupertype(of type: UTType) -> Bool { type.isSubtype(of: self) }
}
