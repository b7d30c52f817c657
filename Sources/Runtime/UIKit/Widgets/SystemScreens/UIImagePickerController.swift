/// The photo picker. The simulated device has no camera and no photos; a test can hand it a picture.
open class UIImagePickerController: UINavigationController, ImagePicking {
    public enum SourceType: Int, Sendable { case photoLibrary, camera, savedPhotosAlbum }
    public enum CameraDevice: Int, Sendable { case rear, front }

    public struct InfoKey: RawRepresentable, Hashable, Sendable {
        public static let mediaType: Self = Self(rawValue: "UIImagePickerControllerMediaType")
        public static let originalImage: Self = Self(rawValue: "UIImagePickerControllerOriginalImage")
        public static let editedImage: Self = Self(rawValue: "UIImagePickerControllerEditedImage")
        public static let cropRect: Self = Self(rawValue: "UIImagePickerControllerCropRect")
        public static let mediaURL: Self = Self(rawValue: "UIImagePickerControllerMediaURL")
        public static let imageURL: Self = Self(rawValue: "UIImagePickerControllerImageURL")
        public static let referenceURL: Self = Self(rawValue: "UIImagePickerControllerReferenceURL")
        public static let mediaMetadata: Self = Self(rawValue: "UIImagePickerControllerMediaMetadata")
        public static let livePhoto: Self = Self(rawValue: "UIImagePickerControllerLivePhoto")
        public static let phAsset: Self = Self(rawValue: "UIImagePickerControllerPHAsset")

        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
    }

    open class func isSourceTypeAvailable(_ sourceType: SourceType) -> Bool { sourceType != .camera }
    open class func isCameraDeviceAvailable(_ cameraDevice: CameraDevice) -> Bool { false }
    open class func availableMediaTypes(for sourceType: SourceType) -> [String]? {
        sourceType == .camera ? nil : ["public.image", "public.movie"]
    }

    open var sourceType: SourceType = .photoLibrary {
        didSet {
            if sourceType == .camera {
                RuntimeLog.raise("NSInvalidArgumentException", reason: "Source type 1 not available")
            }
        }
    }
    open var mediaTypes: [String] = ["public.image"]
    open var allowsEditing: Bool = false

    private var pickerDelegate: (any UIImagePickerControllerDelegate)? {
        delegate as? any UIImagePickerControllerDelegate
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        let screen = UIViewController()
        screen.view = SystemScreenView(title: "Photo Picker", detail: "No photos") { [weak self] in
            guard let self else { return }
            if !OptionalMethodProbe.reaches({ pickerDelegate?.imagePickerControllerDidCancel(self) }) {
                dismiss(animated: true)
            }
        }
        isNavigationBarHidden = true
        viewControllers = [screen]
    }

    package final func pick(_ image: UIImage) {
        var info: [InfoKey: Any] = [.mediaType: "public.image", .originalImage: image]
        if allowsEditing { info[.editedImage] = image }
        if !OptionalMethodProbe.reaches({
            pickerDelegate?.imagePickerController(self, didFinishPickingMediaWithInfo: info)
        }) {
            dismiss(animated: true)
        }
    }
}

/// Hears what the user picked. The picker dismisses itself only if a method is missing.
@preconcurrency @MainActor
public protocol UIImagePickerControllerDelegate: NSObjectProtocol {
    // optional: imagePickerController:didFinishPickingMediaWithInfo:
    // default: OptionalMethodProbe.unimplemented()
    func imagePickerController(
        _ picker: UIImagePickerController, didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any])

    // optional: imagePickerControllerDidCancel:
    // default: OptionalMethodProbe.unimplemented()
    func imagePickerControllerDidCancel(_ picker: UIImagePickerController)
}

/// A system screen in which a test can choose a picture.
@MainActor
package protocol ImagePicking {
    func pick(_ image: UIImage)
}
