import OnionDocuments

extension Property {
    static let gestureRecognizer: [Property] = [
        .integer("numberOfTouchesRequired", \UITapGestureRecognizer.numberOfTouchesRequired, default: 1),
        .integer("numberOfTouchesRequired", \UISwipeGestureRecognizer.numberOfTouchesRequired, default: 1),
        .integer("numberOfTouchesRequired", \UILongPressGestureRecognizer.numberOfTouchesRequired, default: 1),
        .choice(
            "direction", \UISwipeGestureRecognizer.direction,
            ["right": .right, "left": .left, "up": .up, "down": .down]),
        Property("edges") { (recognizer: UIScreenEdgePanGestureRecognizer, stored) in
            let edges: [String: UIRectEdge] = ["top": .top, "left": .left, "bottom": .bottom, "right": .right]
            recognizer.edges = stored.options("edges", of: edges) ?? []
        },
    ]
}
