import OnionDocuments
import UIKit

/// A document names an object, an outlet, an action, a class or a storyboard that does not exist.
final class BrokenConnection: Rule {
    override func read(_ origin: StoredOrigin) {
        for top in origin.topLevelElements {
            top.walk { element in
                checkClass(of: element, in: origin)
                for connection in element.list("connections") { check(connection, of: element, in: origin) }
            }
        }
    }

    private func checkClass(of element: Element, in origin: StoredOrigin) {
        // A class of another module may be a framework's that is not here.
        guard evidence.circumstances.hasAllCode, origin.options.isLive, element["customModuleProvider"] == "target",
            let name = element["customClass"], origin.customClass(of: element) == nil
        else { return }
        report(
            .warning, element, in: origin, "The class \(name) does not exist",
            fix: "Correct the class in the Identity inspector, or add its file to the target.")
    }

    private func check(_ connection: Element, of holder: Element, in origin: StoredOrigin) {
        guard let id = connection["destination"] else { return }
        let name = connection["property"] ?? connection["selector"] ?? connection["identifier"] ?? connection.id ?? ""
        guard let destination = origin.document.object(id: id) else {
            return report(
                .error, connection, in: origin,
                "The \(connection.name) \(name) leads to \(id), which is not in the file",
                fix: "Connect it again, or delete the connection.")
        }
        switch connection.name {
        case "outlet", "outletCollection":
            guard let type = origin.customClass(of: holder), !isUIKits(type),
                !StoredOrigin.instances(of: type, takeOutlet: name)
            else { return }
            report(
                .error, connection, in: origin,
                "\(type) has no outlet \(name), so loading it raises NSUnknownKeyException",
                fix: "Declare @IBOutlet var \(name), or delete the connection.")
        case "action":
            guard evidence.circumstances.hasAllCode, let type = origin.customClass(of: destination), !isUIKits(type),
                !Messaging.instances(of: type, respondTo: Selector(name))
            else { return }
            report(
                .error, connection, in: origin,
                "\(type) has no action \(name), so using the \(holder.name) crashes the app",
                fix: "Declare it with @IBAction, or delete the connection.")
        case "segue" where destination.isStoryboardReference: check(reference: destination, in: origin)
        default: break
        }
    }

    private func check(reference: Element, in origin: StoredOrigin) {
        guard let scene = origin.document.scene(id: reference.id ?? ""), reference["bundleIdentifier"] == nil else {
            return
        }
        do {
            guard try origin.library.resolve(scene, in: origin.document) == nil, evidence.circumstances.hasAllDocuments
            else { return }
            report(
                .warning, reference, in: origin, "There is no \(reference["storyboardName"] ?? "").storyboard",
                fix: "Correct the reference's name, or add the storyboard to the target.")
        } catch {
            // A file that cannot be read is reported as such.
            guard error.cause == .missingObject || error.cause == .cycle else { return }
            report(
                .error, reference, in: origin, "The storyboard reference leads nowhere: \(error.message)",
                fix: "Correct the referenced identifier, or mark the initial view controller.")
        }
    }
}
