public struct CIContextOption: RawRepresentable, Hashable, Sendable {
    public static let useSoftwareRenderer: Self = Self(rawValue: "software_renderer")
    public static let priorityRequestLow: Self = Self(rawValue: "priority_request_low")
    public static let cacheIntermediates: Self = Self(rawValue: "kCIContextCacheIntermediates")
    public static let workingColorSpace: Self = Self(rawValue: "working_color_space")
    public static let outputColorSpace: Self = Self(rawValue: "output_color_space")

    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
}

/// Makes pixels of images. It always works on 8-bit sRGB.
open class CIContext: NSObject, @unchecked Sendable {
    public init(options: [CIContextOption: Any]? = nil) {}

    open func createCGImage(_ image: CIImage, from fromRect: CGRect) -> CGImage? {
        fromRect.isInfinite ? nil : image.bitmap(of: fromRect.integral).map(CGImage.init)
    }
}
