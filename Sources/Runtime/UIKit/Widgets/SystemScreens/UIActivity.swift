/// An app's own entry in the share sheet.
@preconcurrency @MainActor
open class UIActivity: NSObject {
    public struct ActivityType: RawRepresentable, Hashable, Sendable {
        public static let postToFacebook: Self = Self("com.apple.UIKit.activity.PostToFacebook")
        public static let postToTwitter: Self = Self("com.apple.UIKit.activity.PostToTwitter")
        public static let postToWeibo: Self = Self("com.apple.UIKit.activity.PostToWeibo")
        public static let message: Self = Self("com.apple.UIKit.activity.Message")
        public static let mail: Self = Self("com.apple.UIKit.activity.Mail")
        public static let print: Self = Self("com.apple.UIKit.activity.Print")
        public static let copyToPasteboard: Self = Self("com.apple.UIKit.activity.CopyToPasteboard")
        public static let assignToContact: Self = Self("com.apple.UIKit.activity.AssignToContact")
        public static let saveToCameraRoll: Self = Self("com.apple.UIKit.activity.SaveToCameraRoll")
        public static let addToReadingList: Self = Self("com.apple.UIKit.activity.AddToReadingList")
        public static let postToFlickr: Self = Self("com.apple.UIKit.activity.PostToFlickr")
        public static let postToVimeo: Self = Self("com.apple.UIKit.activity.PostToVimeo")
        public static let postToTencentWeibo: Self = Self("com.apple.UIKit.activity.TencentWeibo")
        public static let airDrop: Self = Self("com.apple.UIKit.activity.AirDrop")
        public static let openInIBooks: Self = Self("com.apple.UIKit.activity.OpenInIBooks")
        public static let markupAsPDF: Self = Self("com.apple.UIKit.activity.MarkupAsPDF")
        public static let sharePlay: Self = Self("com.apple.UIKit.activity.SharePlay")

        public let rawValue: String

        public init(rawValue: String) { self.rawValue = rawValue }
        public init(_ rawValue: String) { self.rawValue = rawValue }
    }

    public enum Category: Int, Sendable { case action, share }

    open class var activityCategory: Category { .action }

    open var activityType: ActivityType? { nil }
    open var activityTitle: String? { nil }
    open var activityImage: UIImage? { nil }
    open var activityViewController: UIViewController? { nil }

    final var didFinish: ((Bool) -> Void)?

    public override init() {}

    open func canPerform(withActivityItems activityItems: [Any]) -> Bool { false }
    open func prepare(withActivityItems activityItems: [Any]) {}
    open func perform() { activityDidFinish(false) }
    open func activityDidFinish(_ completed: Bool) { didFinish.take()?(completed) }
}

/// Supplies what is shared, once the activity is known.
@preconcurrency @MainActor
public protocol UIActivityItemSource: NSObjectProtocol {
    // selector: activityViewControllerPlaceholderItem:
    func activityViewControllerPlaceholderItem(_ activityViewController: UIActivityViewController) -> Any

    // selector: activityViewController:itemForActivityType:
    func activityViewController(
        _ activityViewController: UIActivityViewController, itemForActivityType activityType: UIActivity.ActivityType?
    ) -> Any?

    // optional: activityViewController:subjectForActivityType:
    // default: ""
    func activityViewController(
        _ activityViewController: UIActivityViewController,
        subjectForActivityType activityType: UIActivity.ActivityType?
    ) -> String

    // optional: activityViewController:dataTypeIdentifierForActivityType:
    // default: ""
    func activityViewController(
        _ activityViewController: UIActivityViewController,
        dataTypeIdentifierForActivityType activityType: UIActivity.ActivityType?
    ) -> String
}

/// An item source that makes its item when it is asked for.
open class UIActivityItemProvider: Operation, UIActivityItemSource, @unchecked Sendable {
    open private(set) var placeholderItem: Any?
    open private(set) var activityType: UIActivity.ActivityType?
    open var item: Any { placeholderItem ?? NSNull() }

    public init(placeholderItem: Any) { self.placeholderItem = placeholderItem }

    open func activityViewControllerPlaceholderItem(_ activityViewController: UIActivityViewController) -> Any {
        placeholderItem ?? NSNull()
    }

    open func activityViewController(
        _ activityViewController: UIActivityViewController, itemForActivityType activityType: UIActivity.ActivityType?
    ) -> Any? {
        self.activityType = activityType
        return item
    }
}
