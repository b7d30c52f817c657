public struct PHPickerFilter: Hashable, Sendable {
    public static let images: Self = Self(kinds: ["images"])
    public static let videos: Self = Self(kinds: ["videos"])
    public static let livePhotos: Self = Self(kinds: ["livePhotos"])
    public static let screenshots: Self = Self(kinds: ["screenshots"])

    private let kinds: Set<String>

    public static func any(of subfilters: [PHPickerFilter]) -> Self { Self(kinds: Set(subfilters.flatMap(\.kinds))) }
}

public struct PHPickerConfiguration {
    public enum AssetRepresentationMode: Sendable { case automatic, current, compatible }
    public enum Selection: Sendable { case `default`, ordered }

    public var filter: PHPickerFilter?
    public var selectionLimit: Int = 1
    public var selection: Selection = .default
    public var preferredAssetRepresentationMode: AssetRepresentationMode = .automatic

    public init() {}
    public init(photoLibrary: PHPhotoLibrary) {}
}

public struct PHPickerResult: Hashable {
    public let itemProvider: NSItemProvider
    public var assetIdentifier: String? { nil }
}

/// Hears what the user picked, and dismisses the picker.
@preconcurrency @MainActor
public protocol PHPickerViewControllerDelegate: AnyObject {
    func picker(_ picker: PHPickerViewController, didFinishPicking results: [PHPickerResult])
}

/// A labelled screen. A test can hand it a picture.
open class PHPickerViewController: UIViewController, ImagePicking {
    public let configuration: PHPickerConfiguration
    open weak var delegate: (any PHPickerViewControllerDelegate)?

    public init(configuration: PHPickerConfiguration) {
        self.configuration = configuration
        super.init(nibName: nil, bundle: nil)
    }

    public required init?(coder: NSCoder) { nil }

    open override func loadView() {
        view = SystemScreenView(title: "Photo Picker", detail: "No photos") { [weak self] in
            if let self { delegate?.picker(self, didFinishPicking: []) }
        }
    }

    package final func pick(_ image: UIImage) {
        delegate?.picker(self, didFinishPicking: [PHPickerResult(itemProvider: NSItemProvider(object: image))])
    }
}
