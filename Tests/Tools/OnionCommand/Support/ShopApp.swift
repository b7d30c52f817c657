/// A small app with tabs, a list, a form, a timer, a request, stored defaults, a leak and a crash.
let shopApp = [
    "Info.plist": "{ CFBundleURLTypes = ({ CFBundleURLSchemes = (shop); }); }",
    "App.swift": #"""
    import UIKit
    @main class Delegate: UIResponder, UIApplicationDelegate {
        var window: UIWindow?
        func application(_ application: UIApplication, didFinishLaunchingWithOptions _: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
            let tabs = UITabBarController()
            tabs.viewControllers = [List(), Account()].map(UINavigationController.init(rootViewController:))
            for (tab, title) in zip(tabs.viewControllers!, ["Goods", "Account"]) { tab.tabBarItem.title = title }
            window = UIWindow()
            window?.rootViewController = tabs
            window?.makeKeyAndVisible()
            return true
        }
        func application(_ app: UIApplication, open url: URL, options: [UIApplication.OpenURLOptionsKey: Any] = [:]) -> Bool {
            print("say opened", url)
            return true
        }
    }
    class List: UITableViewController {
        override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 60 }
        override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
            let cell = UITableViewCell()
            cell.textLabel?.text = "Item \(indexPath.row)"
            return cell
        }
        override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
            show(Detail(indexPath.row), sender: nil)
        }
    }
    class Form: UIViewController {
        let stack = UIStackView()
        override func viewDidLoad() {
            (view.backgroundColor, stack.axis, stack.alignment) = (.white, .vertical, .leading)
            stack.translatesAutoresizingMaskIntoConstraints = false
            view.addSubview(stack)
            stack.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor).isActive = true
            stack.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor).isActive = true
        }
        func say(_ text: String) {
            let label = UILabel()
            label.text = text
            stack.addArrangedSubview(label)
        }
        func button(_ title: String, _ work: @escaping () -> Void) {
            stack.addArrangedSubview(UIButton(primaryAction: UIAction(title: title) { _ in work() }))
        }
    }
    class Detail: Form {
        let number: Int
        var cycle: Detail?
        init(_ number: Int) { self.number = number; super.init(nibName: nil, bundle: nil) }
        required init?(coder: NSCoder) { nil }
        override func viewDidLoad() {
            super.viewDidLoad()
            say("Number \(number)")
            if number == 7 { cycle = self }
            button("Buy") { fatalError("no stock") }
            DispatchQueue.main.asyncAfter(deadline: .now() + 600) { [weak self] in self?.say("Sold out") }
            Timer.scheduledTimer(withTimeInterval: 10, repeats: false) { [weak self] _ in self?.say("Hurry") }
        }
    }
    class Account: Form {
        override func viewDidLoad() {
            super.viewDidLoad()
            let field = UITextField()
            (field.placeholder, field.accessibilityIdentifier) = ("Your name", "name")
            stack.addArrangedSubview(field)
            say("Hello \(UserDefaults.standard.string(forKey: "name") ?? "stranger")")
            button("Save") { UserDefaults.standard.set(field.text, forKey: "name") }
        }
        override func viewWillTransition(to size: CGSize, with coordinator: UIViewControllerTransitionCoordinator) {
            print("say turned to", Int(size.width))
        }
    }
    """#,
]
