// swift-format-ignore-file: AlwaysUseLowerCamelCase

import OnionDrawing

/// Makes a new image context the current one. A scale of 0 means the screen's.
public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    guard let context = CGContext.forImage(of: size, scale: scale, opaque: opaque) else {
        RuntimeLog.raise(
            "NSInternalInconsistencyException",
            reason: "UIGraphicsBeginImageContext() failed to allocate CGBitmapContext: size=\(size), scale=\(scale)")
    }
    UIGraphicsPushContext(context)
}

public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }

public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? { UIGraphicsGetCurrentContext()?.picture }

public func UIGraphicsEndImageContext() { UIGraphicsPopContext() }

extension CGContext {
    /// A context for an image of a size in points. Nil if that has no pixels, or too many.
    package static func forImage(of size: CGSize, scale: CGFloat, opaque: Bool = false) -> CGContext? {
        let scale = scale > 0 ? scale : max(UITraitCollection.current.displayScale, 1)
        // Floating-point error puts thirds of a point just above a whole number of pixels.
        func pixels(_ points: CGFloat) -> Int { Int(exactly: Double(points * scale - 1e-6).rounded(.up)) ?? 0 }
        guard let bitmap = Bitmap(width: pixels(size.width), height: pixels(size.height)) else { return nil }
        let context = CGContext(bitmap: bitmap, scale: scale)
        if opaque { context.canvas.paint() }
        return context
    }

    var picture: UIImage? { makeImage().map { UIImage(cgImage: $0, scale: baseScale, orientation: .up) } }
}
