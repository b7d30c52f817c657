import Onion
import OnionTesting
import UIKit

/// A child with wishes that a test can set.
final class Child: RecordingViewController {
    var style = UIStatusBarStyle.default
    var hidesStatusBar = false
    var hidesHomeIndicator = false
    var deferredEdges = UIRectEdge()
    var orientations = UIInterfaceOrientationMask.allButUpsideDown
    /// The height that its own constraints ask for.
    var height: CGFloat?
    var onDidMove: () -> Void = {}
    var onDidAppear: () -> Void = {}

    convenience init(_ name: String, log: LifecycleLog = LifecycleLog(), height: CGFloat) {
        self.init(name, log: log)
        self.height = height
    }

    override var preferredStatusBarStyle: UIStatusBarStyle { style }
    override var prefersStatusBarHidden: Bool { hidesStatusBar }
    override var preferredStatusBarUpdateAnimation: UIStatusBarAnimation { hidesStatusBar ? .slide : .fade }
    override var prefersHomeIndicatorAutoHidden: Bool { hidesHomeIndicator }
    override var preferredScreenEdgesDeferringSystemGestures: UIRectEdge { deferredEdges }
    override var supportedInterfaceOrientations: UIInterfaceOrientationMask { orientations }

    override func viewDidLoad() {
        super.viewDidLoad()
        guard let height else { return }
        let content = UIView()
        view.pinToBounds(content)
        content.heightAnchor.constraint(equalToConstant: height).isActive = true
    }

    override func didMove(toParent parent: UIViewController?) {
        super.didMove(toParent: parent)
        onDidMove()
    }

    override func viewDidAppear(_ animated: Bool) {
        super.viewDidAppear(animated)
        onDidAppear()
    }
}

/// The messages of misuse that `body` causes.
@MainActor
func misuses(in body: () -> Void) -> [String] {
    var messages: [String] = []
    let handler = Misuse.handler
    Misuse.handler = { messages.append($0) }
    body()
    Misuse.handler = handler
    return messages
}

/// A controller of 300×400 that is in no window.
@MainActor
func looseParent() -> UIViewController {
    let parent = UIViewController()
    parent.view.frame = CGRect(x: 0, y: 0, width: 300, height: 400)
    return parent
}

extension CGRect {
    /// x, y, width and height to two decimals.
    var figures: [Double] { [minX, minY, width, height].map { (Double($0) * 100).rounded() / 100 } }
}

extension UIViewController {
    /// The view controller at the end of a chain such as `childForStatusBarStyle`.
    func last(along next: (UIViewController) -> UIViewController?) -> UIViewController {
        next(self)?.last(along: next) ?? self
    }

    var innermost: UIViewController { last { ($0 as? ContainerViewController)?.visibleChild } }
}

/// Rows of 44 pt.
final class List: UITableViewController {
    var rows = 60
    var header: String?

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rows }
    override func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat { 44 }
    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { header }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        UITableViewCell()
    }

    /// How far it has scrolled from its top.
    var scrolled: CGFloat { tableView.contentOffset.y + tableView.adjustedContentInset.top }
}

extension UIViewController {
    /// Adds a text field whose top is so far down.
    func addField(at y: CGFloat = 100) -> UITextField {
        let field = UITextField(frame: CGRect(x: 20, y: y, width: 200, height: 40))
        view.addSubview(field)
        return field
    }
}
