import OnionDocuments
@_spi(OnionRuntime) import OnionFoundation
import UIKit

/// A bundle in a temporary folder.
final class TestBundle {
    let bundle: Bundle

    init(_ files: [String: String] = [:], binary: [String: Data] = [:], info: [String: Any] = [:]) throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).app")
        var all = files.mapValues { Data($0.utf8) }.merging(binary) { $1 }
        all["Info.plist"] = try PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
        for (name, data) in all {
            let file = folder.appending(path: name)
            try FileManager.default.createDirectory(
                at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
            try data.write(to: file)
        }
        bundle = Bundle(url: folder)!
    }

    deinit { try? FileManager.default.removeItem(at: bundle.bundleURL) }
}

extension Stored {
    /// A storyboard whose initial controller is `a`, with a scene for each of `objects`.
    static func storyboard(_ objects: String...) -> String {
        let scenes = objects.map { "<scene><objects>\($0)</objects></scene>" }.joined()
        return "<document toolsVersion='22505' initialViewController='a'><scenes>\(scenes)</scenes></document>"
    }

    /// A `LoggingScreen` whose id, storyboard identifier and title are `id`.
    static func screen(_ id: String, _ subviews: String = "", connections: String = "", extra: String = "") -> String {
        """
        <viewController id='\(id)' storyboardIdentifier='\(id)' title='\(id)' customClass='LoggingScreen'>
        <view key='view' id='\(id)-view'>\(frame(0, 0, 375, 812))<subviews>\(subviews)</subviews></view>
        \(extra)<connections>\(connections)</connections></viewController>
        """
    }

    static func stack(_ id: String, root: String) -> String {
        "<navigationController id='\(id)'><connections><segue kind='relationship' relationship='rootViewController' "
            + "destination='\(root)'/></connections></navigationController>"
    }

    /// A view at a fixed frame.
    static func placed(_ kind: String, _ id: String, _ attributes: String = "", _ connections: String = "") -> String {
        "<\(kind) id='\(id)' \(attributes)>\(frame(20, 200, 100, 50))<connections>\(connections)</connections></\(kind)>"
    }

    static func outlet(_ property: String, _ destination: String, _ kind: String = "outlet") -> String {
        "<\(kind) property='\(property)' destination='\(destination)'/>"
    }
}

/// An app's classes, registered as the source rewrite would, and what they have heard.
@MainActor
enum LiveApp {
    static var log: [String] = []

    static func takeLog() -> [String] { exchange(&log, with: []) }

    /// Opens `Main.storyboard` of a bundle that has just this one.
    static func open(_ xml: String) throws -> UIStoryboard {
        try open(TestBundle(["Main.storyboard": xml]))
    }

    static func open(_ files: TestBundle) -> UIStoryboard {
        reset()
        return withExtendedLifetime(files) { UIStoryboard(name: "Main", bundle: files.bundle) }
    }

    static func reset() {
        _ = registration
        log = []
    }

    private static let registration: Void = {
        ClassRegistry.register(LoggingScreen.self, as: "LoggingScreen", in: "App")
        ClassRegistry.register(Badge.self, as: "Badge", in: "App")
        ClassRegistry.register(LoggingSegue.self, as: "LoggingSegue", in: "App")
        ClassRegistry.register(CountingTap.self, as: "CountingTap", in: "App")
        ClassRegistry.register(ScrollWatcher.self, as: "ScrollWatcher", in: "App") { ScrollWatcher() }
        ClassRegistry.register(ThreeRows.self, as: "ThreeRows", in: "App") { ThreeRows() }
        ClassRegistry.register(BadgeCell.self, as: "BadgeCell", in: "App")
        MemberTable.register("label", for: BadgeCell.self, get: { $0.label }, set: { $0.label = $1 })
        MemberTable.register("badge", for: LoggingScreen.self, get: { $0.badge }, set: { $0.badge = $1 })
        MemberTable.register("labels", for: LoggingScreen.self, get: { $0.labels }, set: { $0.labels = $1 })
        MemberTable.register("other", for: LoggingScreen.self, get: { $0.other }, set: { $0.other = $1 })
        MemberTable.register("count", for: Badge.self, get: { $0.count }, set: { $0.count = $1 })
        MemberTable.register("owner", for: Badge.self, get: { $0.owner }, set: { $0.owner = $1 })
        SelectorRegistry.register("awakeFromNib", for: LoggingScreen.self) { screen, _ in screen.note("awake") }
        SelectorRegistry.register("awakeFromNib", for: Badge.self) { badge, _ in
            log.append("badge awake, count \(badge.count), owner \(badge.owner?.title ?? "nil")")
        }
        SelectorRegistry.register("act:", for: LoggingScreen.self) { $0.note("act by \(type(of: $1[0]!))") }
        SelectorRegistry.register("goBack:", for: LoggingScreen.self) { screen, arguments in
            screen.note("goBack from \((arguments[0] as? UIStoryboardSegue)?.source.title ?? "")")
        }
        SelectorRegistry.register("make:sender:", for: LoggingScreen.self) { _, arguments in
            LoggingScreen(coder: arguments.value(0), given: arguments.value(1))
        }
    }()
}

class LoggingScreen: UIViewController {
    weak var badge: Badge?
    weak var other: NSObject?
    var labels: [UILabel] = []
    var given: String?
    var allowsSegues = true
    var acceptsUnwinding = false

    override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        note("init")
    }

    init?(coder: NSCoder, given: String) {
        self.given = given
        super.init(coder: coder)
    }

    func note(_ event: String) { LiveApp.log.append("\(title ?? "untitled") \(event)") }

    override func viewDidLoad() { note("didLoad") }
    override func didMove(toParent parent: UIViewController?) {
        super.didMove(toParent: parent)
        if parent is LoggingScreen { note("didMove") }
    }

    override func shouldPerformSegue(withIdentifier identifier: String, sender: Any?) -> Bool {
        note("should \(identifier)")
        return allowsSegues
    }

    override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
        note("prepare \(segue.identifier ?? "") to \(segue.destination.title ?? "")")
    }

    override func canPerformUnwindSegueAction(_ action: Selector, from source: UIViewController, sender: Any?) -> Bool {
        acceptsUnwinding && super.canPerformUnwindSegueAction(action, from: source, sender: sender)
    }
}

final class Badge: UILabel {
    var count = 0
    weak var owner: UIViewController?

    override var isHidden: Bool { didSet { LiveApp.log.append("badge hidden \(isHidden)") } }

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        LiveApp.log.append("badge init, text \(text ?? "nil"), count \(count)")
        textAlignment = .right
    }
}

final class LoggingSegue: UIStoryboardSegue {
    private let word: String

    override init(identifier: String?, source: UIViewController, destination: UIViewController) {
        word = "perform \(identifier ?? "")"
        super.init(identifier: identifier, source: source, destination: destination)
    }

    override func perform() {
        LiveApp.log.append(word)
        if identifier == "standard" { super.perform() }
    }
}

final class CountingTap: UITapGestureRecognizer {
    var counts = [1, 2]
}

final class ScrollWatcher: NSObject, UIScrollViewDelegate {}

final class BadgeCell: UITableViewCell {
    weak var label: UILabel?
}

final class ThreeRows: NSObject, UITableViewDataSource {
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 3 }

    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath)
        (cell as? BadgeCell)?.label?.text = "\(indexPath.row)"
        return cell
    }
}
