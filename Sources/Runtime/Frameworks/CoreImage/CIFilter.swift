// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let kCIInputImageKey: String = "inputImage"
public let kCIInputBackgroundImageKey: String = "inputBackgroundImage"
public let kCIOutputImageKey: String = "outputImage"
public let kCIInputRadiusKey: String = "inputRadius"
public let kCIInputIntensityKey: String = "inputIntensity"
public let kCIInputSaturationKey: String = "inputSaturation"
public let kCIInputBrightnessKey: String = "inputBrightness"
public let kCIInputContrastKey: String = "inputContrast"
public let kCIInputColorKey: String = "inputColor"
public let kCIInputScaleKey: String = "inputScale"
public let kCIInputAspectRatioKey: String = "inputAspectRatio"
public let kCIInputEVKey: String = "inputEV"

/// One of the built-in filters, with its inputs.
open class CIFilter: NSObject, DynamicProperties {
    open var name: String = ""
    var inputs: [String: Any] = [:]

    public override init() {}

    public convenience init?(name: String, parameters params: [String: Any]? = nil) {
        guard BuiltInFilter.all[name] != nil else {
            RuntimeLog.unsupported("The filter \(name)")
            return nil
        }
        self.init()
        self.name = name
        setDefaults()
        inputs.merge(params ?? [:]) { $1 }
    }

    open var outputImage: CIImage? { BuiltInFilter.all[name]?.output(self) }

    open func setDefaults() { inputs.merge(BuiltInFilter.all[name]?.defaults ?? [:]) { $1 } }

    package func hasDynamicProperty(_ key: String) -> Bool { key.hasPrefix("input") || key == kCIOutputImageKey }
    package func dynamicValue(forKey key: String) -> Any? { key == kCIOutputImageKey ? outputImage : inputs[key] }
    package func setDynamicValue(_ value: Any?, forKey key: String) { inputs[key] = value.flatMap(Bridging.flattened) }

    func number(_ key: String) -> Double { inputs[key].flatMap { Bridging.boxed($0) as? NSNumber }?.doubleValue ?? 0 }
    func color(_ key: String) -> CIColor { inputs[key] as? CIColor ?? .clear }
    var image: CIImage? { inputs[kCIInputImageKey] as? CIImage }
}

public protocol CIQRCodeGenerator: AnyObject {
    var message: Data { get set }
    var correctionLevel: String { get set }
}

public protocol CIGaussianBlur: AnyObject {
    var inputImage: CIImage? { get set }
    var radius: Float { get set }
}

extension CIFilter {
    public class func qrCodeGenerator() -> any CIFilter & CIQRCodeGenerator { TypedFilter("CIQRCodeGenerator") }
    public class func gaussianBlur() -> any CIFilter & CIGaussianBlur { TypedFilter("CIGaussianBlur") }
}

private final class TypedFilter: CIFilter, CIQRCodeGenerator, CIGaussianBlur {
    init(_ name: String) {
        super.init()
        self.name = name
        setDefaults()
    }

    var message: Data {
        get { inputs["inputMessage"] as? Data ?? Data() }
        set { inputs["inputMessage"] = newValue }
    }

    var correctionLevel: String {
        get { inputs["inputCorrectionLevel"] as? String ?? "" }
        set { inputs["inputCorrectionLevel"] = newValue }
    }

    var inputImage: CIImage? {
        get { image }
        set { inputs[kCIInputImageKey] = newValue }
    }

    var radius: Float {
        get { Float(number(kCIInputRadiusKey)) }
        set { inputs[kCIInputRadiusKey] = newValue }
    }
}
