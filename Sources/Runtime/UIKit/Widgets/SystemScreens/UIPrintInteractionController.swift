/// The settings of a print job.
@preconcurrency @MainActor
open class UIPrintInfo: NSObject {
    public enum OutputType: Int, Sendable { case general, photo, grayscale, photoGrayscale }
    public enum Orientation: Int, Sendable { case portrait, landscape }
    public enum Duplex: Int, Sendable { case none, longEdge, shortEdge }

    open class func printInfo() -> UIPrintInfo { UIPrintInfo(dictionary: nil) }

    open var jobName: String = ""
    open var printerID: String?
    open var outputType: OutputType = .general
    open var orientation: Orientation = .portrait
    open var duplex: Duplex = .none

    public init(dictionary: [AnyHashable: Any]?) { jobName = dictionary?["UIPrintInfoJobNameKey"] as? String ?? "" }
}

/// Lays out something for printing. With no printer, nothing is ever laid out.
@preconcurrency @MainActor
open class UIPrintFormatter: NSObject {
    open var perPageContentInsets: UIEdgeInsets = .zero
}

open class UIViewPrintFormatter: UIPrintFormatter {}

extension UIView {
    open func viewPrintFormatter() -> UIViewPrintFormatter { UIViewPrintFormatter() }
}

/// The print options. The simulated device has no printer, so the user can only cancel.
@preconcurrency @MainActor
open class UIPrintInteractionController: NSObject {
    public typealias CompletionHandler = (UIPrintInteractionController, Bool, (any Error)?) -> Void

    @PerDevice private static var instance: UIPrintInteractionController = UIPrintInteractionController()

    open class var shared: UIPrintInteractionController { instance }
    open class var isPrintingAvailable: Bool { true }

    open var printInfo: UIPrintInfo?
    open var printFormatter: UIPrintFormatter?
    open var printingItem: Any?
    open var printingItems: [Any]?
    open var showsNumberOfCopies: Bool = true

    @discardableResult
    open func present(animated: Bool, completionHandler completion: CompletionHandler? = nil) -> Bool {
        guard let presenter = UIViewController.frontmost(UIViewController.self) else { return false }
        let screen = UIViewController()
        screen.view = SystemScreenView(title: "Print Options", detail: "No printer") { [self, weak screen] in
            screen?.dismiss(animated: true) { completion?(self, false, nil) }
        }
        screen.isModalInPresentation = true
        presenter.present(screen, animated: animated)
        return true
    }
}
