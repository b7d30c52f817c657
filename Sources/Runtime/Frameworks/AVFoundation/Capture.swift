import UIKit

public struct AVMediaType: RawRepresentable, Hashable, Sendable {
    public static let video: Self = Self(rawValue: "vide")
    public static let audio: Self = Self(rawValue: "soun")
    public static let metadata: Self = Self(rawValue: "meta")

    public let rawValue: String
    public init(rawValue: String) { self.rawValue = rawValue }
}

public enum AVAuthorizationStatus: Int, Sendable {
    case notDetermined, restricted, denied, authorized
}

public enum AVCaptureVideoOrientation: Int, Sendable {
    case portrait = 1
    case portraitUpsideDown
    case landscapeRight
    case landscapeLeft
}

/// The phone has no camera and no microphone, so the app is never given one of these.
open class AVCaptureDevice: NSObject {
    public enum Position: Int, Sendable {
        case unspecified, back, front
    }

    public enum TorchMode: Int, Sendable {
        case off, on, auto
    }

    public struct DeviceType: RawRepresentable, Hashable, Sendable {
        public static let builtInWideAngleCamera: Self = Self(rawValue: "AVCaptureDeviceTypeBuiltInWideAngleCamera")
        public static let builtInUltraWideCamera: Self = Self(rawValue: "AVCaptureDeviceTypeBuiltInUltraWideCamera")
        public static let builtInTelephotoCamera: Self = Self(rawValue: "AVCaptureDeviceTypeBuiltInTelephotoCamera")
        public static let builtInDualCamera: Self = Self(rawValue: "AVCaptureDeviceTypeBuiltInDualCamera")
        public static let builtInDualWideCamera: Self = Self(rawValue: "AVCaptureDeviceTypeBuiltInDualWideCamera")
        public static let builtInTripleCamera: Self = Self(rawValue: "AVCaptureDeviceTypeBuiltInTripleCamera")

        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    open class DiscoverySession: NSObject {
        public convenience init(deviceTypes: [DeviceType], mediaType: AVMediaType?, position: Position) { self.init() }

        open var devices: [AVCaptureDevice] { [] }
    }

    open var torchMode: TorchMode = .off
    open var hasTorch: Bool { false }
    open var position: Position { .unspecified }

    open class func `default`(for mediaType: AVMediaType) -> AVCaptureDevice? { nil }
    open class func `default`(_ deviceType: DeviceType, for mediaType: AVMediaType?, position: Position)
        -> AVCaptureDevice?
    { nil }

    open class func authorizationStatus(for mediaType: AVMediaType) -> AVAuthorizationStatus {
        Phone.allows(mediaType == .audio ? .microphone : .camera).map { $0 ? .authorized : .denied } ?? .notDetermined
    }

    open class func requestAccess(for mediaType: AVMediaType, completionHandler handler: @escaping (Bool) -> Void) {
        PermissionPrompt.ask(for: mediaType == .audio ? .microphone : .camera) { allowed in
            callBack { handler(allowed) }
        }
    }

    @discardableResult
    open class func requestAccess(for mediaType: AVMediaType) async -> Bool {
        await withCheckedContinuation { waiter in requestAccess(for: mediaType) { waiter.resume(returning: $0) } }
    }

    open func lockForConfiguration() throws { throw AVError(.deviceNotConnected) }
    open func unlockForConfiguration() {}
}

open class AVCaptureInput: NSObject {}
open class AVCaptureOutput: NSObject {}

open class AVCaptureDeviceInput: AVCaptureInput {
    public init(device: AVCaptureDevice) throws { throw AVError(.deviceNotConnected) }
}

open class AVCaptureConnection: NSObject {
    open var videoOrientation: AVCaptureVideoOrientation = .portrait
    open var isVideoOrientationSupported: Bool { false }
}

open class AVMetadataObject: NSObject {
    public struct ObjectType: RawRepresentable, Hashable, Sendable {
        public static let qr: Self = Self(rawValue: "org.iso.QRCode")
        public static let ean8: Self = Self(rawValue: "org.gs1.EAN-8")
        public static let ean13: Self = Self(rawValue: "org.gs1.EAN-13")
        public static let upce: Self = Self(rawValue: "org.gs1.UPC-E")
        public static let code39: Self = Self(rawValue: "org.iso.Code39")
        public static let code93: Self = Self(rawValue: "com.intermec.Code93")
        public static let code128: Self = Self(rawValue: "org.iso.Code128")
        public static let pdf417: Self = Self(rawValue: "org.iso.PDF417")
        public static let aztec: Self = Self(rawValue: "org.iso.Aztec")
        public static let dataMatrix: Self = Self(rawValue: "org.iso.DataMatrix")

        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    open var type: ObjectType { .qr }
    open var bounds: CGRect { .zero }
}

open class AVMetadataMachineReadableCodeObject: AVMetadataObject {
    open var stringValue: String? { nil }
}

/// Would hear of the codes that a camera sees.
public protocol AVCaptureMetadataOutputObjectsDelegate: NSObjectProtocol {
    // optional: captureOutput:didOutputMetadataObjects:fromConnection:
    func metadataOutput(
        _ output: AVCaptureMetadataOutput, didOutput metadataObjects: [AVMetadataObject],
        from connection: AVCaptureConnection)
}

open class AVCaptureMetadataOutput: AVCaptureOutput {
    open var metadataObjectTypes: [AVMetadataObject.ObjectType]! = []
    open var rectOfInterest: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
    open var availableMetadataObjectTypes: [AVMetadataObject.ObjectType] { [] }
    public private(set) weak var metadataObjectsDelegate: (any AVCaptureMetadataOutputObjectsDelegate)?

    open func setMetadataObjectsDelegate(
        _ objectsDelegate: (any AVCaptureMetadataOutputObjectsDelegate)?, queue objectsCallbackQueue: DispatchQueue?
    ) {
        metadataObjectsDelegate = objectsDelegate
    }
}

/// With no input to take, it never runs.
open class AVCaptureSession: NSObject, @unchecked Sendable {
    public struct Preset: RawRepresentable, Hashable, Sendable {
        public static let photo: Self = Self(rawValue: "AVCaptureSessionPresetPhoto")
        public static let high: Self = Self(rawValue: "AVCaptureSessionPresetHigh")
        public static let medium: Self = Self(rawValue: "AVCaptureSessionPresetMedium")
        public static let low: Self = Self(rawValue: "AVCaptureSessionPresetLow")

        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
    }

    open var sessionPreset: Preset = .high
    public private(set) var outputs: [AVCaptureOutput] = []

    open var inputs: [AVCaptureInput] { [] }
    open var isRunning: Bool { false }

    open func canAddInput(_ input: AVCaptureInput) -> Bool { false }
    open func addInput(_ input: AVCaptureInput) {
        RuntimeLog.raise("NSInvalidArgumentException", reason: "Cannot add this input to the session")
    }
    open func removeInput(_ input: AVCaptureInput) {}
    open func canAddOutput(_ output: AVCaptureOutput) -> Bool { !outputs.contains(output) }
    open func addOutput(_ output: AVCaptureOutput) { outputs.append(output) }
    open func removeOutput(_ output: AVCaptureOutput) { outputs.removeAll { $0 === output } }
    open func beginConfiguration() {}
    open func commitConfiguration() {}
    open func startRunning() {}
    open func stopRunning() {}
}

open class AVCaptureVideoPreviewLayer: CALayer {
    open var session: AVCaptureSession?
    open var videoGravity: AVLayerVideoGravity = .resizeAspect
    open var connection: AVCaptureConnection? { nil }

    public convenience init(session: AVCaptureSession) {
        self.init()
        self.session = session
    }
}
