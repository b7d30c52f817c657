/// A trait variation: changes to an object that apply under some traits, such as a compact height.
package struct Variation: Equatable, Sendable {
    /// Trait values by the file's names: `["widthClass": "compact", "userInterfaceIdiom": "pad"]`.
    package typealias Traits = [String: String]

    /// What the traits must be. It is empty for the `default` variation.
    package let condition: Traits
    private let element: Element

    init(_ element: Element) {
        let terms = (element.key ?? "").split(separator: "-").map { $0.split(separator: "=").map(String.init) }
        condition = Traits(terms.filter { $0.count == 2 }.map { ($0[0], $0[1]) }) { first, _ in first }
        self.element = element
    }

    package func applies(to traits: Traits) -> Bool {
        condition.allSatisfy { traits[$0.key] == $0.value }
    }

    /// The names of the properties that it changes.
    package var changedProperties: Set<String> {
        Set(attributes.keys).union(values.compactMap(\.key))
    }

    var attributes: [String: String] { element.attributes.filter { $0.key != "key" } }
    var values: [Element] { element.children.filter { $0.name != "mask" } }
    /// The `<include>` and `<exclude>` entries for subviews and constraints.
    var maskEntries: [Element] { element.children.filter { $0.name == "mask" }.flatMap(\.children) }
}

extension Element {
    /// The element's variations, least specific first.
    package var variations: [Variation] {
        children.filter { $0.name == "variation" }.map(Variation.init).sorted {
            $0.condition.count < $1.condition.count
        }
    }

    /// The element with the attributes and values that it has under the given traits.
    package func varied(for traits: Variation.Traits) -> Element {
        var result = self
        for variation in variations where variation.applies(to: traits) {
            for property in variation.changedProperties {
                result.attributes[property] = nil
                result.children.removeAll { $0.key == property }
            }
            result.attributes.merge(variation.attributes) { _, new in new }
            result.children += variation.values
        }
        return result
    }

    /// The ids of its subviews and constraints that are not installed under the given traits.
    package func excludedIDs(for traits: Variation.Traits) -> Set<String> {
        var excluded: Set<String> = []
        for entry in variations.filter({ $0.applies(to: traits) }).flatMap(\.maskEntries) {
            guard let id = entry["reference"] else { continue }
            if entry.name == "exclude" { excluded.insert(id) } else { excluded.remove(id) }
        }
        return excluded
    }
}
