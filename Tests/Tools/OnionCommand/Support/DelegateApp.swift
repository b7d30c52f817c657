/// An app whose delegates and initializers lean on Objective-C, and that prints what came of them.
enum DelegateApp {
    static let files: [String: String] = [
        "Delegates.swift": #"""
        import UIKit

        let area = CGRect(x: 0, y: 0, width: 300, height: 600)
        let first = IndexPath(row: 0, section: 0)

        class Items: NSObject, UICollectionViewDataSource, UICollectionViewDelegate {
            func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }
            func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                view.dequeueReusableCell(withReuseIdentifier: "item", for: path)
            }
            func size() -> String {
                let view = UICollectionView(frame: area, collectionViewLayout: UICollectionViewFlowLayout())
                view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "item")
                view.dataSource = self
                view.delegate = self
                view.layoutIfNeeded()
                return "\(view.visibleCells[0].frame.width)x\(view.visibleCells[0].frame.height)"
            }
        }

        class Renamed: Items {
            @objc(collectionView:layout:sizeForItemAtIndexPath:)
            private func measure(_: UICollectionView, _: UICollectionViewLayout, _: IndexPath) -> CGSize { CGSize(width: 120, height: 30) }
        }

        class Forgetful: Items {
            func collectionView(_: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath) -> CGSize { CGSize(width: 1, height: 1) }
        }

        class Rows: NSObject, UITableViewDataSource, UITableViewDelegate {
            func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 20 }
            func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
            func tableView(_ table: UITableView, heightForRowAt path: IndexPath) -> CGFloat { 70 }
            func scrollViewDidScroll(_ view: UIScrollView) { print("target scrolled") }
        }

        class Proxy: NSObject, UITableViewDelegate {
            let target: NSObjectProtocol
            init(_ target: NSObjectProtocol) { self.target = target }
            override func responds(to selector: Selector!) -> Bool { super.responds(to: selector) || target.responds(to: selector) }
            override func forwardingTarget(for selector: Selector!) -> Any? {
                target.responds(to: selector) ? target : super.forwardingTarget(for: selector)
            }
            func scrollViewDidScroll(_ view: UIScrollView) {
                print("proxy scrolled")
                (target as? UIScrollViewDelegate)?.scrollViewDidScroll?(view)
            }
        }

        class Choosy: NSObject, UITableViewDelegate {
            var answers = false
            func tableView(_ table: UITableView, heightForRowAt path: IndexPath) -> CGFloat { 90 }
            override func responds(to selector: Selector!) -> Bool {
                selector == #selector(UITableViewDelegate.tableView(_:heightForRowAt:)) ? answers : super.responds(to: selector)
            }
        }

        class SourceProxy: Proxy, UITableViewDataSource {
            func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 0 }
            func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
        }

        func delegates() {
            print("sizes:", Renamed().size(), Forgetful().size())
            let (rows, table) = (Rows(), UITableView(frame: area))
            table.rowHeight = 40
            table.dataSource = rows
            func height(with delegate: UITableViewDelegate) -> CGFloat {
                table.delegate = delegate
                table.reloadData()
                table.layoutIfNeeded()
                return withExtendedLifetime(delegate) { table.rectForRow(at: first).height }
            }
            let (proxy, choosy) = (Proxy(rows), Choosy())
            let declined = height(with: choosy)
            choosy.answers = true
            print("heights:", declined, height(with: choosy), height(with: Proxy(NSObject())), height(with: Proxy(proxy)), height(with: proxy))
            table.contentOffset.y = 10
            print("asked:", proxy.responds(to: NSSelectorFromString("tableView:heightForRowAtIndexPath:")), proxy.responds(to: "nothing"))

            let list = UITableView(frame: area)
            let diffable = UITableViewDiffableDataSource<Int, Int>(tableView: list) { _, _, _ in nil }
            var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
            snapshot.appendSections([1, 2, 3])
            diffable.apply(snapshot, animatingDifferences: false)
            let source = SourceProxy(diffable)
            list.dataSource = source
            list.reloadData()
            print("sections:", withExtendedLifetime(source) { list.numberOfSections })
        }
        """#,
        "Web.swift": #"""
        import WebKit

        class Page: NSObject, WKUIDelegate {}

        class WithHandler: Page {
            func webView(_ view: WKWebView, runJavaScriptConfirmPanelWithMessage text: String, initiatedByFrame frame: WKFrameInfo, completionHandler: @escaping (Bool) -> Void) {
                completionHandler(true)
            }
        }

        class WithAsync: Page {
            func webView(_ view: WKWebView, runJavaScriptConfirmPanelWithMessage text: String, initiatedByFrame frame: WKFrameInfo) async -> Bool { true }
        }

        func web() {
            let selector = NSSelectorFromString("webView:runJavaScriptConfirmPanelWithMessage:initiatedByFrame:completionHandler:")
            print("web:", [Page(), WithHandler(), WithAsync()].map { $0.responds(to: selector) })
        }
        """#,
        "Overloads.swift": #"""
        import UIKit

        @objc protocol Scale {
            @objc(weighText:) optional func weigh(_ text: String) -> Int
            @objc(weighTexts:) optional func weigh(_ texts: [String]) -> Int
            @objc(fitWidth:) optional func fit(to width: CGFloat) -> String
            @objc(fitSize:) optional func fit(to size: CGSize) -> String
        }

        class Kitchen: Scale {
            func weigh(_ text: String) -> Int { 1 }
            func weigh(_ texts: [String]) -> Int { 2 }
            func fit(to size: CGSize) -> String { "size" }
        }

        class Crate<Content> {
            @objc func open() {}
            @objc func close() {}
        }

        extension UIView {
            func attach(_ views: UIView...) -> String { attach(views) }
            @objc func attach(_ views: [UIView]) -> String { "view" }
        }

        extension UILabel {
            override func attach(_ views: [UIView]) -> String { "label, " + super.attach(views) }
        }

        class Windowless: NSObject, UIApplicationDelegate {}
        class Windowed: Windowless { var window: UIWindow? }

        func overloads() {
            let scale: Scale? = Kitchen()
            print("overloads:", scale?.weigh?("a") ?? 0, scale?.weigh?(["a"]) ?? 0, scale?.fit?(to: CGSize.zero) ?? "-", scale?.fit?(to: 1) ?? "-")
            print("variadic:", UILabel().attach(UIView(), UIView()), Crate<Int>.self)
            func describe(_ anyone: UIApplicationDelegate) -> String { anyone.window.map { $0 == nil ? "nil" : "set" } ?? "none" }
            func hears(_ listener: UITableViewDelegate) -> Bool { listener.tableView(_:heightForRowAt:) != nil }
            let traits: UITextInputTraits = UITextField()
            print("by type:", describe(Windowless()), describe(Windowed()), hears(Rows()), hears(Proxy(NSObject())), traits.isSecureTextEntry as Any)
        }
        """#,
        "Properties.swift": #"""
        import UIKit

        extension CGFloat { var distance: CGFloat { abs(self) } }
        final class Badge: UILabel { override var text: String? { didSet { isHidden = text == nil } } }

        func properties() {
            let badge = Badge()
            let observation = badge.observe(\.text, options: .new) { _, change in print("final:", change.newValue!!, CGFloat(-2).distance) }
            badge.text = "3"
            observation.invalidate()
            print("frameworks:", try! String(contentsOfFile: "/proc/self/maps", encoding: .utf8).contains("libOnionLogging"))
        }
        """#,
        "Initializers.swift": #"""
        import UIKit

        class Cell: UITableViewCell {
            override init(style: CellStyle, reuseIdentifier: String?) { super.init(style: style, reuseIdentifier: reuseIdentifier! + "!") }
            required init?(coder: NSCoder) { nil }
        }
        class Navigation: UINavigationController {}
        class Root: UIViewController {}
        class Button: UIButton {}
        class Tap: UITapGestureRecognizer {}
        class Shape: CAShapeLayer {}
        class Source: UITableViewDiffableDataSource<Int, String> {}
        struct Recipe { let Kind: UIView.Type }

        func initializers() {
            func cell<T: UITableViewCell>(_: T.Type) -> T { T(style: .subtitle, reuseIdentifier: "cell") }
            func button<T: UIButton>(_: T.Type) -> T { .init(frame: .zero, primaryAction: UIAction(title: "Go") { _ in }) }
            func tap<T: UIGestureRecognizer>(_: T.Type) -> T { T(target: nil, action: nil) }
            func copy<T: CALayer>(_ layer: T) -> T { T(layer: layer) }
            func plain<T: NSObject>(_: T.Type) -> T { T() }
            func source<T: UITableViewDiffableDataSource<Int, String>>(_: T.Type) -> T { T(tableView: UITableView()) { _, _, _ in nil } }
            let made: [AnyObject] = [tap(Tap.self), copy(Shape()), source(Source.self), plain(Tap.self), plain(Button.self), plain(UIImageView.self)]
            print("generic:", cell(Cell.self).reuseIdentifier!, button(Button.self).currentTitle!, made.map { "\(type(of: $0))" })

            let (outer, inner): (UINavigationController.Type, UIViewController.Type) = (Navigation.self, Root.self)
            let navigation = outer.init(rootViewController: inner.init())
            let other = outer.init(rootViewController: plain(UIViewController.self))
            let recipe: Recipe? = Recipe(Kind: Button.self)
            print("values:", navigation is Navigation, navigation.topViewController is Root, other is Navigation, recipe?.Kind.init(frame: area) is Button)
        }

        func everything() -> UIViewController {
            delegates()
            web()
            overloads()
            initializers()
            properties()
            return UIViewController()
        }
        """#,
    ]
}
