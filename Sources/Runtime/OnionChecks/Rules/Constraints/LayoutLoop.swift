import UIKit

/// A layout feedback loop: each layout pass invalidates the layout again.
final class LayoutLoop: Rule {
    private static let mostRequests: Int = 40

    /// The stack of the pass itself, once that is about to give up.
    private var pass: CallStack?
    private var requests: [Site] = []

    override func observe(_ event: RuntimeEvent) {
        switch event {
        case .layoutIsNotSettling: (pass, requests) = (.here(depth: 256), [])
        case .updateRequested:
            guard let pass, requests.count < Self.mostRequests else { return }
            // Whoever started the pass is not to blame.
            var stack = CallStack.here(depth: 256)
            let shared = zip(stack.addresses.reversed(), pass.addresses.reversed()).prefix { $0.0 == $0.1 }
            stack.addresses.removeLast(shared.count)
            requests.append(.call(stack))
        case .layoutGaveUp(let culprit):
            pass = nil
            let view = culprit.nearestController?.viewIfLoaded ?? culprit
            guard !evidence.doubts(.layout, of: view) else { return }
            evidence.doubt(.layout, of: view)
            var draft = draft(
                .error, view, "The layout of \(evidence.name(of: view)) never settles: each pass asks for another",
                fix: "In layoutSubviews and viewDidLayoutSubviews, set a value only if it differs, and never one "
                    + "that depends on the last pass.")
            draft.sites = requests + draft.sites
            evidence.add(draft)
        default: break
        }
    }
}
