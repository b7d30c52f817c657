import OnionTesting
import Testing
import UIKit

@MainActor
struct ContractTests {
    /// A container that holds its child properly and forwards nothing, unless it is given a mistake to make.
    final class Handmade: UIViewController {
        enum Mistake {
            case noParent, noDidMove, ownAppearance, button, fixedFrame, deaf, cycle, conflict, keepsFlag, backdrop
        }

        let mistake: Mistake?
        var content: UIViewController
        var cycle: UIViewController?

        init(_ content: UIViewController, _ mistake: Mistake?) {
            (self.content, self.mistake) = (content, mistake)
            super.init(nibName: nil, bundle: nil)
        }

        required init?(coder: NSCoder) { nil }

        override var shouldAutomaticallyForwardAppearanceMethods: Bool { mistake != .ownAppearance }

        override func viewDidLoad() {
            add()
            if mistake == .button { view.addSubview(UISwitch(frame: CGRect(x: 100, y: 100, width: 51, height: 31))) }
            if mistake == .backdrop { view.insertSubview(UIView(), at: 0) }
            if mistake == .cycle { cycle = self }
        }

        override func viewWillTransition(to size: CGSize, with coordinator: UIViewControllerTransitionCoordinator) {
            if mistake != .deaf { super.viewWillTransition(to: size, with: coordinator) }
        }

        func replace(with next: UIViewController) {
            content.willMove(toParent: nil)
            content.view.removeFromSuperview()
            content.removeFromParent()
            content.view.translatesAutoresizingMaskIntoConstraints = mistake != .keepsFlag
            content = next
            add()
        }

        func add() {
            if mistake != .noParent { addChild(content) }
            content.view.frame = view.bounds
            content.view.autoresizingMask = mistake == .fixedFrame ? [] : [.flexibleWidth, .flexibleHeight]
            content.view.preservesSuperviewLayoutMargins = true
            view.insertSubview(content.view, at: 0)
            if mistake == .conflict { content.view.widthAnchor.constraint(equalToConstant: 10).isActive = true }
            if mistake != .noDidMove { content.didMove(toParent: self) }
        }
    }

    let forwarding: [TestDevice.ContractClause] = [
        .statusBar, .homeIndicator, .screenEdges, .orientations, .preferredContentSize, .modality, .navigationItem,
    ]

    func brokenClauses(_ mistake: Handmade.Mistake?, except waived: [TestDevice.ContractClause]) -> Set<String> {
        do {
            try TestDevice("iphone-14").assertContainerContract(except: waived) {
                Handmade($0, mistake)
            } replacingChild: {
                $0.replace(with: $1)
            }
            return []
        } catch {
            return Set("\(error)".matches(of: #/\n\.(\w+): /#).map { String($0.1) })
        }
    }

    @Test func `a container that forwards nothing breaks just the clauses on forwarding`() {
        #expect(brokenClauses(nil, except: []) == Set(forwarding.map(\.name)))
        #expect(brokenClauses(nil, except: forwarding) == [])
    }

    @Test(arguments: [
        (Handmade.Mistake.noParent, "containment"), (.noDidMove, "containment"), (.ownAppearance, "appearance"),
        (.button, "safeArea"), (.fixedFrame, "rotation"), (.deaf, "rotation"), (.cycle, "release"),
        (.conflict, "quietness"), (.keepsFlag, "removal"), (.backdrop, "contentScrollView"),
    ])
    func `each mistake breaks its clause`(mistake: Handmade.Mistake, clause: String) {
        #expect(brokenClauses(mistake, except: forwarding).contains(clause))
    }
}
