import Foundation
import OnionDocuments

/// The classes and extensions that Xcode generates for the entities of a Core Data model.
struct ManagedClasses {
    /// The Swift type of each kind of attribute: as a scalar, and as an object.
    private static let types: [String: (scalar: String, object: String)] = [
        "Integer 16": ("Int16", "NSNumber?"), "Integer 32": ("Int32", "NSNumber?"),
        "Integer 64": ("Int64", "NSNumber?"),
        "Double": ("Double", "NSNumber?"), "Float": ("Float", "NSNumber?"), "Boolean": ("Bool", "NSNumber?"),
        "Decimal": ("NSDecimalNumber?", "NSDecimalNumber?"), "String": ("String?", "String?"),
        "Date": ("TimeInterval", "Date?"),
        "Binary": ("Data?", "Data?"), "UUID": ("UUID?", "UUID?"), "URI": ("URL?", "URL?"),
    ]

    private let entities: [Element]
    /// By the entity's name.
    private var classNames: [String?: String] = [:]

    init(model path: String) throws {
        entities = try ModelFile.root(ofModelAt: URL(typedPath: path))?.children.filter { $0.name == "entity" } ?? []
        for entity in entities {
            let name = entity["representedClassName"]?.split(separator: ".").last
            classNames[entity["name"]] = name.map { String($0).asIdentifier }
        }
    }

    var lines: [String] {
        let code = entities.filter { ["class", "category"].contains($0["codeGenerationType"]) }.flatMap(lines)
        return code.isEmpty ? [] : ["import CoreData"] + code
    }

    private func className(of entity: String?) -> String { classNames[entity] ?? "NSManagedObject" }

    private func lines(of entity: Element) -> [String] {
        let name = className(of: entity["name"])
        let isRoot = entity["parentEntity"] == nil
        let declaration =
            entity["codeGenerationType"] == "class"
            ? ["public class \(name): \(className(of: entity["parentEntity"])) {}"] : []
        let request = "NSFetchRequest<\(name)>"
        return declaration + [
            "extension \(name)\(isRoot ? ": Identifiable" : "") {",
            "    public class func fetchRequest() -> \(request) { \(request)(entityName: \((entity["name"] ?? "").debugDescription)) }",
        ] + entity.children.flatMap(members).map { "    " + $0 } + ["}"]
    }

    private func members(for property: Element) -> [String] {
        let name = (property["name"] ?? "").asIdentifier
        let declare = { (type: String) in "@NSManaged public var `\(name)`: \(type)" }
        if property.name == "attribute" {
            let known = Self.types[property["attributeType"] ?? ""]
            let type = property["usesScalarValueType"] == "YES" ? known?.scalar : known?.object
            return [declare(type ?? "\(property["customClassName"] ?? "NSObject")?")]
        }
        guard property.name == "relationship" else { return [] }
        let other = className(of: property["destinationEntity"])
        guard property["toMany"] == "YES" else { return [declare(other + "?")] }
        let title = name.prefix(1).uppercased() + name.dropFirst()
        let set = property["ordered"] == "YES" ? "NSOrderedSet" : "NSSet"
        var methods = ["addTo", "removeFrom"].flatMap {
            ["\($0)\(title)(_ value: \(other))", "\($0)\(title)(_ values: \(set))"]
        }
        if set == "NSOrderedSet" {
            methods += [
                "insertInto\(title)(_ value: \(other), at idx: Int)", "removeFrom\(title)(at idx: Int)",
                "insertInto\(title)(_ values: [\(other)], at indexes: NSIndexSet)",
                "removeFrom\(title)(at indexes: NSIndexSet)",
                "replace\(title)(at idx: Int, with value: \(other))",
                "replace\(title)(at indexes: NSIndexSet, with values: [\(other)])",
            ]
        }
        return [declare(set + "?")] + methods.map { "@NSManaged public func " + $0 }
    }
}
