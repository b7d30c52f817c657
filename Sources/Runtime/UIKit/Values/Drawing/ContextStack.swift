// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The contexts that drawing goes to, innermost last. Each thread has its own.
private let contextStack: PerThread<[CGContext]> = PerThread([])

public func UIGraphicsGetCurrentContext() -> CGContext? { contextStack.value.last }

public func UIGraphicsPushContext(_ context: CGContext) { contextStack.value.append(context) }

public func UIGraphicsPopContext() { _ = contextStack.value.popLast() }
