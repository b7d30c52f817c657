import OnionDocuments
import UIKit

extension Rule {
    /// Reports an element of a document, whether or not anything was made from it.
    final func report(
        _ severity: Finding.Severity, _ element: Element, in origin: StoredOrigin, _ message: String, fix: String
    ) {
        let finding = Finding(
            rule: id, severity: severity, message: message, fix: fix, subject: element.id ?? element.name)
        evidence.add(PendingFinding(finding: finding, sites: [origin.site(of: element)]))
    }
}
