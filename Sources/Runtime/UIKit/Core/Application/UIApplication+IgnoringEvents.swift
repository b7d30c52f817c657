extension UIApplication {
    open var isIgnoringInteractionEvents: Bool { running.ignoringDepth > 0 }

    open func beginIgnoringInteractionEvents() { running.ignoringDepth += 1 }
    open func endIgnoringInteractionEvents() { running.ignoringDepth = max(running.ignoringDepth - 1, 0) }
}
