import Onion
import OnionTesting
import UIKit

/// Makes a screen, shows it and takes it down, in Onion's containers and in ones that are written by hand.
@MainActor
enum ContainerBenchmark {
    private typealias Wrap = @MainActor (UIViewController) -> UIViewController

    private static let pairs: [(name: String, onion: Wrap, byHand: Wrap)] = [
        ("embed", { Parent($0) { $0.embed($1) } }, { Parent($0) { $0.addByHand($1, edges: $1.view.fill) } }),
        ("bar", { $0.wrapInBar(Bar(), at: .bottom) }, { BarContainerByHand($0) }),
    ]

    static func run() {
        let device = TestDevice()
        for pair in pairs {
            var frames: [[CGRect]] = []
            let contenders = [("Onion", pair.onion), ("by hand", pair.byHand)].map { side, wrap -> Contender in
                let (name, content) = ("\(pair.name), \(side)", Content())
                _ = device.show(wrap(content))
                report(name + ", layouts", Double(content.layouts))
                frames.append([content.view.frame, content.view.safeAreaLayoutGuide.layoutFrame])
                let prepare: @MainActor () -> () -> Void = {
                    _ = device.show(UIViewController())
                    return {
                        device.window.rootViewController = wrap(Content())
                        device.window.layoutIfNeeded()
                        device.window.rootViewController = UIViewController()
                    }
                }
                return (name, prepare)
            }
            if frames[0] != frames[1] { fail("The two \(pair.name) screens differ: \(frames)") }
            race(rounds: 500, contenders)
        }
    }
}

/// Three posts, which about fill a phone.
private final class Content: UIViewController {
    private(set) var layouts: Int = 0

    override func viewDidLoad() {
        let stack = UIStackView(arrangedSubviews: (0..<3).map(ConstrainedFeedCell.init))
        stack.axis = .vertical
        view.pin(stack, to: .safeArea, edges: [.top, .leading, .trailing])
    }

    override func viewDidLayoutSubviews() { layouts += 1 }
}

private final class Bar: UIViewController {
    override func viewDidLoad() { view.heightAnchor.constraint(equalToConstant: 56).isActive = true }
}

private class Parent: UIViewController {
    let content: UIViewController
    private let add: (UIViewController, UIViewController) -> Void

    init(_ content: UIViewController, add: @escaping (UIViewController, UIViewController) -> Void) {
        (self.content, self.add) = (content, add)
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() { add(self, content) }
}

/// It looks as Onion's does, but forwards no title, bar items or status bar.
private final class BarContainerByHand: Parent {
    private let bar: Bar = Bar()
    /// Carries the bar's colour on to the screen's edge.
    private let backdrop: UIView = UIView()

    init(_ content: UIViewController) {
        super.init(content) { $0.addByHand($1, edges: $1.view.fill) }
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        backdrop.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(backdrop)
        addByHand(bar) { [bar, backdrop] in
            [
                bar.view.leadingAnchor.constraint(equalTo: $0.leadingAnchor),
                bar.view.trailingAnchor.constraint(equalTo: $0.trailingAnchor),
                bar.view.bottomAnchor.constraint(equalTo: $0.safeAreaLayoutGuide.bottomAnchor),
                backdrop.topAnchor.constraint(equalTo: bar.view.bottomAnchor),
                backdrop.bottomAnchor.constraint(equalTo: $0.bottomAnchor),
                backdrop.leadingAnchor.constraint(equalTo: $0.leadingAnchor),
                backdrop.trailingAnchor.constraint(equalTo: $0.trailingAnchor),
            ]
        }
    }

    override func viewDidLayoutSubviews() {
        backdrop.backgroundColor = bar.view.backgroundColor
        content.additionalSafeAreaInsets.bottom = bar.view.frame.height
    }
}

extension UIViewController {
    fileprivate func addByHand(_ child: UIViewController, edges: (UIView) -> [NSLayoutConstraint]) {
        addChild(child)
        child.view.translatesAutoresizingMaskIntoConstraints = false
        child.view.preservesSuperviewLayoutMargins = true
        view.addSubview(child.view)
        NSLayoutConstraint.activate(edges(view))
        child.didMove(toParent: self)
    }
}

extension UIView {
    fileprivate func fill(_ other: UIView) -> [NSLayoutConstraint] {
        [
            topAnchor.constraint(equalTo: other.topAnchor), bottomAnchor.constraint(equalTo: other.bottomAnchor),
            leadingAnchor.constraint(equalTo: other.leadingAnchor),
            trailingAnchor.constraint(equalTo: other.trailingAnchor),
        ]
    }
}
