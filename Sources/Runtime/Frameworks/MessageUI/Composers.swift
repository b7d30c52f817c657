public enum MFMailComposeResult: Int, Sendable {
    case cancelled, saved, sent, failed
}

public enum MessageComposeResult: Int, Sendable {
    case cancelled, sent, failed
}

/// Hears how the mail ended, and dismisses it.
@preconcurrency @MainActor
public protocol MFMailComposeViewControllerDelegate: NSObjectProtocol {
    // optional: mailComposeController:didFinishWithResult:error:
    func mailComposeController(
        _ controller: MFMailComposeViewController, didFinishWith result: MFMailComposeResult, error: (any Error)?)
}

/// Hears how the message ended, and dismisses it.
@preconcurrency @MainActor
public protocol MFMessageComposeViewControllerDelegate: NSObjectProtocol {
    func messageComposeViewController(
        _ controller: MFMessageComposeViewController, didFinishWith result: MessageComposeResult)
}

/// The phone has no mail account. An app that does not ask gets a labelled screen.
open class MFMailComposeViewController: UINavigationController {
    open weak var mailComposeDelegate: (any MFMailComposeViewControllerDelegate)?
    private var lines: [String] = []

    open class func canSendMail() -> Bool { false }

    open func setSubject(_ subject: String) { lines.append("Subject: " + subject) }
    open func setToRecipients(_ recipients: [String]?) {
        lines.append("To: " + (recipients ?? []).joined(separator: ", "))
    }
    open func setCcRecipients(_ recipients: [String]?) {
        lines.append("Cc: " + (recipients ?? []).joined(separator: ", "))
    }
    open func setBccRecipients(_ recipients: [String]?) {
        lines.append("Bcc: " + (recipients ?? []).joined(separator: ", "))
    }
    open func setMessageBody(_ body: String, isHTML: Bool) { lines.append(body) }
    open func addAttachmentData(_ attachment: Data, mimeType: String, fileName filename: String) {
        lines.append("Attached: " + filename)
    }

    open override func viewDidLoad() {
        super.viewDidLoad()
        let screen = UIViewController()
        screen.view = SystemScreenView(title: "Mail", detail: lines.joined(separator: "\n")) { [weak self] in
            if let self { mailComposeDelegate?.mailComposeController(self, didFinishWith: .cancelled, error: nil) }
        }
        isNavigationBarHidden = true
        viewControllers = [screen]
    }
}

/// The phone has no number. An app that does not ask gets a labelled screen.
open class MFMessageComposeViewController: UINavigationController {
    open weak var messageComposeDelegate: (any MFMessageComposeViewControllerDelegate)?
    open var recipients: [String]?
    open var subject: String?
    open var body: String?

    open class func canSendText() -> Bool { false }
    open class func canSendAttachments() -> Bool { false }

    open override func viewDidLoad() {
        super.viewDidLoad()
        let screen = UIViewController()
        screen.view = SystemScreenView(title: "Message", detail: body ?? "") { [weak self] in
            if let self { messageComposeDelegate?.messageComposeViewController(self, didFinishWith: .cancelled) }
        }
        isNavigationBarHidden = true
        viewControllers = [screen]
    }
}
