/// An app that uses each of Objective-C's constructs, and prints what came of them.
enum ObjectiveCApp {
    static let files: [String: String] = [
        "Selectors.swift": #"""
        import UIKit

        class Actions: UIViewController {
            var calls: [String] = []
            @IBOutlet private weak var label: UILabel!
            @IBOutlet var buttons: [UIButton]!
            @IBInspectable var radius: CGFloat = 0
            @objc dynamic var progress = 0
            @objc dynamic var stage: String = "" { didSet { calls.append("didSet") } }

            @objc private func tap() { calls.append("tap") }
            @objc func tap(_ sender: UIButton) { calls.append("tap button") }
            @objc(tapNumber:) func tap(_ number: Int) { calls.append("tap \(number)") }
            @IBAction func save(sender: Any, forEvent event: UIEvent?) { calls.append("save") }
            @IBSegueAction func makeDetail(coder: NSCoder) -> UIViewController? { nil }
            @objc func move(to index: Int) {}
            @objc static func reset() { print("class method") }
            #if DEBUG
            @objc func onlyInDebug() { missing() }
            #endif

            func run() {
                let names = [
                    #selector(tap as () -> Void), #selector(tap(_:) as (UIButton) -> Void), #selector(tap(_:) as (Int) -> Void),
                    #selector(Actions.save), #selector(self.makeDetail(coder:)), #selector(move(to:)), #selector(setter: progress),
                ]
                print("names:", names.map(NSStringFromSelector).joined(separator: " "))
                let button = UIButton()
                for name in names.prefix(4) where name != "tapNumber:" { button.addTarget(self, action: name, for: .touchUpInside) }
                button.addTarget(Actions.self, action: #selector(Actions.reset), for: .touchUpInside)
                button.addTarget(button, action: #selector(UIView.removeFromSuperview), for: .touchUpInside)
                button.addTarget(view, action: #selector(view.endEditing(_:)), for: .touchUpInside)
                view.addSubview(button)
                button.sendActions(for: .touchUpInside)
                print("actions:", calls, button.superview == nil)

                let title = UILabel()
                setValuesForKeys(["label": title, "buttons": [button], #keyPath(Actions.radius): 3])
                print("outlets:", label === title, buttons.count, radius)

                calls = []
                let observation = observe(\.progress, options: [.old, .new]) { print("observed:", $1.oldValue!, $1.newValue!) }
                progress = 2
                observation.invalidate()
                addObserver(self, forKeyPath: #keyPath(stage), options: .new, context: nil)
                stage = "done"
                let scroll = UIScrollView()
                scroll.addObserver(self, forKeyPath: "contentSize", options: .new, context: nil)
                scroll.contentSize.height = 7
            }

            override func observeValue(
                forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?, context: UnsafeMutableRawPointer?
            ) {
                print("by name:", keyPath!, (change?[.newKey] as? CGSize)?.height ?? change![.newKey]!, calls)
            }
        }

        @objcMembers class Model: NSObject {
            var name = "a"
            func greet(_ other: String) -> String { "hello " + other }
            private func hidden() {}
        }

        class Box<Content>: NSObject {
            @objc private func open() { print("generic:", Content.self) }
            func run() { perform(#selector(open)) }
        }

        final class IntBox: Box<Int> {}

        func selectors() {
            Actions().run()
            print("members:", Model().value(forKey: "name")!, Model().responds(to: #selector(Model.greet)), Model().responds(to: "hidden"))
            IntBox().run()
            class Local: NSObject { @objc func act() { print("local") } }
            Local().perform(#selector(Local.act))
        }
        """#,
        "Optionals.swift": #"""
        import UIKit

        @objc protocol PagerDelegate {
            func pagerDidLoad()
            @objc optional func pagerDidClose()
            @objc optional func pager(_ name: String, titleAt index: Int) -> String
            @objc optional func pager(_ name: String, willMove to: Int, completion: @escaping (Bool) -> Void)
            @objc optional var count: Int { get }
        }

        class Silent: PagerDelegate { func pagerDidLoad() {} }

        class Talkative: Silent {
            let count = 3
            func pagerDidClose() { print("closed") }
            func pager(_ name: String, titleAt index: Int) -> String { "\(name)\(index)" }
            func pager(_ name: String, willMove to: Int, completion: @escaping (Bool) -> Void) { completion(true) }
        }

        class Pager {
            weak var delegate: PagerDelegate?
            var pagerDidClose: (() -> Void)? = { print("closure") }

            func run() {
                delegate?.pagerDidClose?()
                pagerDidClose?()
                delegate?.pager?("p", willMove: 1) { print("moved", $0) }
                print("optional:", delegate?.pager?("p", titleAt: 2).uppercased() ?? "none", delegate?.count ?? -1)
            }
        }

        class BaseList: UIViewController, UIScrollViewDelegate, UIGestureRecognizerDelegate {}

        final class List: BaseList {
            func scrollViewDidScroll(_ scrollView: UIScrollView) { print("scrolled:", scrollView.contentOffset.y) }
        }

        extension List {
            func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { false }
        }

        func optionals() {
            let (pager, delegates) = (Pager(), [Silent(), Talkative()])
            for delegate in delegates {
                pager.delegate = delegate
                pager.run()
            }
            let (scroll, list) = (UIScrollView(), List())
            scroll.delegate = list
            scroll.contentOffset.y = 5
            scroll.delegate?.scrollViewDidEndDragging?(scroll, willDecelerate: true)
            let both: [UIGestureRecognizerDelegate] = [BaseList(), list]
            print("UIKit's:", both.map { $0.gestureRecognizerShouldBegin?(UITapGestureRecognizer()) }, scroll.delegate?.scrollViewShouldScrollToTop?(scroll) == nil)
        }
        """#,
        "Overrides.swift": #"""
        import UIKit

        private let secret = "private"

        extension Parent {
            override func viewDidLoad() {
                super.viewDidLoad()
                print("in extension:", secret, #function, #line, greeting(), theme(), style)
            }

            override var prefersStatusBarHidden: Bool { true }
            override var title: String? { didSet { print("title:", oldValue ?? "nil", title!) } }
            @objc func greeting(for name: String = "you") -> String { "hi " + name }
        }

        extension UIViewController {
            @objc func theme() -> String { "plain" }
            @objc var style: Int { 1 }
        }

        extension UINavigationController {
            open override var prefersStatusBarHidden: Bool { true }
        }

        extension UINavigationController {
            override func theme() -> String { super.theme() + " navigation" }
        }

        class Proxy: NSObject {
            let model = Model()
            override func forwardingTarget(for selector: Selector!) -> Any? { model }
        }

        let swizzled: Void = {
            let method = class_getInstanceMethod(UIView.self, #selector(UIView.layoutSubviews))!
            method_exchangeImplementations(method, method)
        }()
        """#,
        "Leaked.swift": #"""
        func leaked() {
            let object: AnyObject = UIView()
            let greeting = Proxy().perform(#selector(Model.greet), with: "proxy").takeUnretainedValue()
            let application = UIApplication.perform(NSSelectorFromString("sharedApplication")).takeUnretainedValue()
            print("by message:", UINavigationController().theme(), greeting as! String, application === UIApplication.shared)
            print("leaked:", type(of: object).description(), swizzled)
        }

        class Badge: UIView {
            override init(frame: CGRect) { super.init(frame: frame.insetBy(dx: -1, dy: -1)) }
            required init?(coder: NSCoder) { nil }
            static func make() -> Self { Self(frame: .zero) }
        }

        class Titled: UIViewController {
            init() { super.init(nibName: nil, bundle: nil); title = "own" }
            required init?(coder: NSCoder) { nil }
        }

        func initializers() {
            func make<T: NSObject>(_ type: T.Type) -> T { T() }
            let type: UIViewController.Type = Child.self
            let made: [Any] = [Badge.make().frame.width, make(Badge.self).frame.width, make(Titled.self).title!, make(Model.self).name]
            print("through types:", made, type.init(nibName: nil, bundle: nil) is Child, type.init() is Child)
        }

        func lookUp(_ sender: AnyObject, other: AnyObject?) {
            sender.removeFromSuperview()
            let priority: Float? = other?.priority
            print("on AnyObject:", sender.tag + 1, (sender as AnyObject).frame.width, other?.tag as Any, priority!)
            let info: [String: Any] = ["frame": CGRect(x: 0, y: 0, width: 3, height: 4), "time": 0.25]
            print("in a box:", (info["frame"] as AnyObject).cgRectValue.height, (info["time"] as AnyObject).doubleValue * 2)
        }
        """#,
        "Main.swift": #"""
        import Foundation
        import os.log
        import UIKit.UIGestureRecognizerSubclass
        #if os(macOS)
        import AppKit
        #elseif os(iOS) && targetEnvironment(simulator) && canImport(SwiftUI) && !canImport(HealthKit)
        let platform = "iOS"
        #endif

        @UIApplicationMain
        class AppDelegate: UIResponder {}

        class Parent: UIViewController {
            override func theme() -> String { super.theme() + " parent" }
        }

        class Child: Parent {
            override func greeting(for name: String) -> String { super.greeting(for: name) + "!" }
            override func theme() -> String { super.theme() + " child" }
            override var style: Int { super.style + 1 }
        }

        func everything() -> UIViewController {
            selectors()
            optionals()
            leaked()
            initializers()
            let held = UIView()
            lookUp(Badge.make(), other: held.widthAnchor.constraint(equalToConstant: 1))
            let child: UIViewController = Child()
            child.title = "T"
            print("overrides:", child.prefersStatusBarHidden, child.theme(), UIViewController().theme())
            if #available(iOS 26, *) { print("system: new", platform) } else { print("system: old", platform) }
            if #unavailable(iOS 16.4) { print("system: ancient") }
            os.Logger(subsystem: "s", category: "net").info("logged \(1, privacy: .public)")
            os_log("%{public}@ has %d", type: .debug, "list", 2)
            print("request:", URLRequest(url: URL(fileURLWithPath: "/")).httpMethod!)
            return child
        }

        #Preview("Badge") {
            let view = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 50))
            view.accessibilityIdentifier = "badge"
            view
        }

        #Preview { Child() }
        #Preview("Text") { Text("SwiftUI") }
        """#,
    ]
}
