extension UIApplication {
    public var isIgnoringInteractionEvents: Bool { running.ignoringDepth > 0 }

    public func beginIgnoringInteractionEvents() { running.ignoringDepth += 1 }
    public func endIgnoringInteractionEvents() { running.ignoringDepth = max(running.ignoringDepth - 1, 0) }
}
