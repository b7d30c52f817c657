import OnionDocuments

/// The "user defined runtime attributes" of an object, which are also where its inspectable properties are stored.
@MainActor
enum RuntimeAttributes {
    static func apply(to object: AnyObject, from stored: StoredObject) {
        for attribute in stored.list("userDefinedRuntimeAttributes") {
            let path = attribute["keyPath"] ?? ""
            do {
                let value = readers[attribute["type"] ?? ""]?(attribute)
                try KeyValueCoding.set(bounded(value, for: path, of: object), forKeyPath: path, of: object)
            } catch {
                // Without the app's class, its keys are bound to be missing.
                guard stored.source.options.isLive, !stored.source.lacksClass(of: stored.element) else { continue }
                stored.source.warn(
                    at: attribute.element,
                    "Failed to set (\(path)) user defined inspected property on (\(type(of: object))): \(error)")
            }
        }
    }

    /// People type numbers as strings too, which the document's reader has not checked.
    private static func bounded(_ value: Any?, for path: String, of object: AnyObject) -> Any? {
        guard let number = (value as? String).flatMap(Double.init),
            let (owner, key) = try? KeyValueCoding.lastStep(of: path, from: object),
            KeyValueCoding.type(ofKey: key, in: owner) is any BinaryFloatingPoint.Type
        else { return value }
        return number.isNaN ? try? KeyValueCoding.value(forKey: key, of: owner) : CGFloat(number).clampedForLayout
    }

    private static let readers: [String: (StoredObject) -> Any?] = [
        "boolean": { $0["value"] == "YES" },
        "number": { $0.child("value")?.element.number("value") },
        "string": { $0.element.string("value") ?? "" },
        "point": { $0.element.point("value") },
        "size": { $0.element.size("value") },
        "rect": { $0.element.rect("value") },
        "color": { $0.color("value") },
        "image": { $0.image("value") },
        "range": { attribute in
            attribute.element.child(key: "value").map {
                NSRange(location: $0.integer("location") ?? 0, length: $0.integer("length") ?? 0)
            }
        },
    ]
}
