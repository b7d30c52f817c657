import UIKit

/// UIKit logs something that no other rule looks into.
final class ConsoleMessage: Rule {
    override func observe(_ event: RuntimeEvent) {
        guard case .logged(let message, let fix, let subject) = event else { return }
        let view = subject as? UIView
        // Code that is not running may supply what UIKit misses, such as a row's height.
        let owners: [AnyObject] = view.map { $0.ancestry.flatMap { [$0, $0.controller].compactMap(\.self) } } ?? []
        guard !owners.contains(where: evidence.lacksCode) else { return }
        // The app may push such a scene onto a stack that is on screen, from which it can present at once.
        if evidence.circumstances.showsSceneAlone, subject is UIViewController { return }
        // Addresses differ from run to run, and would keep the devices' findings apart.
        let words = message.replacing(/: 0x[0-9a-f]+/, with: "")
        report(.warning, subject ?? UIApplication.shared, at: view == nil ? evidence.currentCall : nil, words, fix: fix)
        if let view { evidence.doubt(.layout, of: view) }
    }
}
