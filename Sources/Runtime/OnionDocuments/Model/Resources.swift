import Foundation

/// The image sizes and colours that Xcode caches in a document, so that it can be shown without the app's assets.
package struct Resources: Sendable {
    private var imageSizes: [String: CGSize] = [:]
    private var symbolSizes: [String: CGSize] = [:]
    private var colors: [String: Element] = [:]

    init(_ root: Element) {
        for resource in root.list("resources") {
            guard let name = resource["name"] else { continue }
            let size = CGSize(width: resource.number("width") ?? 0, height: resource.number("height") ?? 0)
            switch (resource.name, resource["catalog"]) {
            case ("image", "system"): symbolSizes[name] = size
            case ("image", _): imageSizes[name] = size
            default: colors[name] = resource.child(named: "color")
            }
        }
    }

    /// An image's size in points.
    package func imageSize(named name: String) -> CGSize? { imageSizes[name] }

    /// A symbol's size on a scale of Xcode's choosing: only its proportions mean anything.
    package func symbolSize(named name: String) -> CGSize? { symbolSizes[name] }

    /// The light appearance of a named or system colour.
    package func color(named name: String) -> Element? { colors[name] }
}
