// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The contexts that drawing goes to, innermost last. Each thread has its own.
private var contextStack: [CGContext] {
    get { Thread.current.threadDictionary["UIGraphicsContextStack"] as? [CGContext] ?? [] }
    set { Thread.current.threadDictionary["UIGraphicsContextStack"] = newValue }
}

public func UIGraphicsGetCurrentContext() -> CGContext? { contextStack.last }

public func UIGraphicsPushContext(_ context: CGContext) { contextStack.append(context) }

public func UIGraphicsPopContext() { _ = contextStack.popLast() }
