import OnionTesting
import Testing
import UIKit

@MainActor
struct SystemScreenTests {
    private let phone = TestDevice("iphone-14")

    @Test func `the share sheet copies, and says how it ended`() throws {
        let sheet = UIActivityViewController(activityItems: ["Hello"], applicationActivities: nil)
        var endings: [Bool] = []
        sheet.completionWithItemsHandler = { type, completed, _, _ in
            endings.append(completed && type == .copyToPasteboard)
        }
        phone.show(UIViewController()).present(sheet, animated: true)
        phone.settle()
        #expect(phone.sharedItems as? [String] == ["Hello"])
        phone.tap(try #require(sheet.view.findView(label: "Copy")))
        #expect(endings == [true] && UIPasteboard.general.string == "Hello" && phone.sharedItems == nil)
    }

    @Test func `the pickers hand over what a test chooses`() {
        final class Receiver: UIViewController, UIImagePickerControllerDelegate, UINavigationControllerDelegate,
            UIDocumentPickerDelegate
        {
            var got: [String] = []
            func imagePickerController(
                _ picker: UIImagePickerController,
                didFinishPickingMediaWithInfo info: [UIImagePickerController.InfoKey: Any]
            ) {
                got.append("\(info[.originalImage] is UIImage)")
                dismiss(animated: true)
            }
            func documentPicker(_: UIDocumentPickerViewController, didPickDocumentsAt urls: [URL]) {
                got += urls.map(\.lastPathComponent)
            }
        }
        let (screen, photos, files) = (
            phone.show(Receiver()), UIImagePickerController(),
            UIDocumentPickerViewController(forOpeningContentTypes: [.pdf])
        )
        (photos.delegate, files.delegate) = (screen, screen)
        screen.present(photos, animated: true)
        phone.settle()
        phone.pickImage(UIImage())
        screen.present(files, animated: true)
        phone.settle()
        phone.pickDocuments(at: [URL(fileURLWithPath: "/menu.pdf")])
        #expect(screen.got == ["true", "menu.pdf"] && screen.presentedViewController == nil && phone.warnings == [])
    }
}
