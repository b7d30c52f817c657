@_spi(OnionRuntime) import OnionFoundation

// What the debugger prints, and what snapshot libraries store.
extension UIView {
    open override var description: String {
        guard MainQueue.isCurrent else { return "<\(addressedName)>" }
        return MainActor.assumeIsolated { "<" + ([addressedName] + facts).joined(separator: "; ") + ">" }
    }

    @section(".init_array") @used
    private nonisolated static let registerDescriptions: @convention(c) () -> Void = {
        SelectorRegistry.register("recursiveDescription", for: UIView.self) { view, _ in
            NSString(string: outline(of: view, children: \.subviews, line: \.description))
        }
        SelectorRegistry.register("_printHierarchy", for: UIViewController.self) { controller, _ in
            NSString(string: outline(of: controller, children: \.children, line: \.hierarchyLine))
        }
    }

    var facts: [String] {
        let numbers = [frame.minX, frame.minY, frame.width, frame.height].map { String(format: "%g", Double($0)) }
        let masks: [(AutoresizingMask, String)] = [
            (.flexibleLeftMargin, "LM"), (.flexibleWidth, "W"), (.flexibleRightMargin, "RM"),
            (.flexibleTopMargin, "TM"), (.flexibleHeight, "H"), (.flexibleBottomMargin, "BM"),
        ]
        let mask = masks.filter { autoresizingMask.contains($0.0) }.map(\.1).joined(separator: "+")
        let facts: [String?] = [
            "frame = (\(numbers[0]) \(numbers[1]); \(numbers[2]) \(numbers[3]))", shownText.map { "text = '\($0)'" },
            clipsToBounds ? "clipsToBounds = YES" : nil, alpha == 1 ? nil : String(format: "alpha = %g", Double(alpha)),
            isHidden ? "hidden = YES" : nil, isOpaque ? nil : "opaque = NO",
            mask.isEmpty ? nil : "autoresize = " + mask,
            autoresizesSubviews ? nil : "autoresizesSubviews = NO",
            isUserInteractionEnabled ? nil : "userInteractionEnabled = NO", tag == 0 ? nil : "tag = \(tag)",
            "layer = <\(layer.addressedName)>",
        ]
        return facts.compactMap(\.self)
    }

    private static func outline<Node>(
        of node: Node, depth: Int = 0, children: (Node) -> [Node], line: (Node) -> String
    ) -> String {
        let own = (depth == 0 ? "" : "   | " + String(repeating: "   | ", count: depth - 1)) + line(node)
        let inner = children(node).map { outline(of: $0, depth: depth + 1, children: children, line: line) }
        return ([own] + inner).joined(separator: "\n")
    }
}

extension UIViewController {
    fileprivate var hierarchyLine: String {
        let view = viewIfLoaded.map { "<\($0.addressedName)>" + ($0.window == nil ? " not in the window" : "") }
        return "<\(addressedName)>, state: \(appearance.phase), view: \(view ?? "(view not loaded)")"
    }
}

extension NSObject {
    /// `UILabel: 0x55d0c8a4`.
    var addressedName: String {
        "\(type(of: self)): 0x" + String(UInt(bitPattern: ObjectIdentifier(self)), radix: 16)
    }
}
