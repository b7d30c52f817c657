import TestSupport

/// Makes Swift that parses, from the constructs that the rewriter changes, laid out in all the ways that people do.
///
/// Each `§` becomes a name that holds the number of its own line, such as `line12`.
struct RandomProgram {
    private static let types = [
        "import UIKit", "import~os.log", "import UIKit.UIGestureRecognizerSubclass", "import MapKit",
        "class C#:~UIViewController,~UITableViewDelegate~{ MEMBERS }", "final class C#~{ MEMBERS }",
        "class C#<T>~{ MEMBERS }", "class C#<T>~where T: Equatable~{ MEMBERS }", "class C#: C0~{ MEMBERS }",
        "@objcMembers~open class C#: NSObject~{ MEMBERS }", "@objc(Named#)~class C#: UIView~{ MEMBERS }",
        "@UIApplicationMain~class C#: UIResponder, UIApplicationDelegate~{ MEMBERS }",
        "class C#: NSObject, UIScrollViewDelegate~{ MEMBERS\noverride func responds(to s: Selector!) -> Bool { § } }",
        "@MainActor class C#: XCTestCase { func testOne()~{ BODY } }", "actor C#:~NSObject { init() { super.init() } }",
        "extension C0~{ MEMBERS }", "@objc extension UIView~{ MEMBERS }", "extension UILabel~{ MEMBERS }",
        "@objc protocol P#~{ REQUIREMENTS }", "@objc public protocol P#:~AnyObject~{ REQUIREMENTS }",
        "func f#(sender: AnyObject, kind: UIView.Type?)~{ BODY }", "#Preview(\"P#\")~{ BODY\nUIView() }",
        "#if CONDITION\nTYPE\n#endif", "#if CONDITION\nTYPE\n#elseif CONDITION\nTYPE\n#else\nTYPE\n#endif",
    ]
    private static let members = [
        "@objc~func tap(_ sender:~Any)~{ BODY }", "@IBAction private~func save#()~{ BODY }",
        "@IBOutlet~weak var label#:~UILabel!", "@objc dynamic var count#~=~§", "@objc var a# = 1,~b# = §",
        "@objc dynamic var name#: String = \"\"~{~didSet~{ BODY }~}",
        "@objc dynamic var size#: Int~{~get { § }~set { BODY }~}",
        "@objc(custom#:)~static func make#(_ n: Int) { BODY }",
        "override~func viewDidLoad()~{ super.viewDidLoad()\nBODY }",
        "@objc func theme(for name: String =~\"a\") { BODY }",
        "override func theme(for name: String) {~super.theme(for:~name)\nBODY }",
        "override var title: String?~{~didSet~{ BODY }~}", "override var prefersStatusBarHidden:~Bool~{ § }",
        "func scrollViewDidScroll(_ scrollView:~UIScrollView)~{ BODY }", "class Inner#: NSObject { MEMBERS }",
        "#if CONDITION\nMEMBER\n#else\nMEMBER\n#endif", "#if CONDITION\n@objc\n#endif\nfunc maybe#() { BODY }",
    ]
    private static let requirements = [
        "@objc optional~func closed()", "@objc optional func pager(_ name: String,~titleAt index: Int)~->~String",
        "@objc(pagerAt:) optional func pager(_ name: Int, titleAt index: Int)", "@objc optional var total:~Int { get }",
        "@objc optional func run(_ done: @escaping (Bool) -> Void) throws", "func required#()",
        "#if CONDITION\n@objc optional func sometimes()\n#endif",
    ]
    private static let statements = [
        "use(§)", "use(#selector(~tap(_:)~),~§)", "use(#selector(~UIView.removeFromSuperview), §)",
        "use(#keyPath(~C0.title~),~§)", "use(#selector(setter:~count0), §)", "delegate?.closed?()",
        "use(delegate?~.pager?(\"a\",~titleAt:~§))", "use(UIApplication.shared~.delegate?.window??~.frame, §)",
        "if let call = listener.tableView(_:didSelectRowAt:) { BODY }", "use(sender~.tag,~§)",
        "use(kind?.init(~frame:~§)~.frame)", "use(type(of: self)~.init(), §)", "assert(§ > 0,~\"é\")",
        "assertionFailure(§)", "if #available(iOS 17,~*)~{ BODY }", "use(NSStringFromClass(C0.self),~§)",
        "use(type(of: sender)~.description(), §)", "use(#function,~\"#selector(a) \\(§)\")",
        "use(\"\"\"\n@objc \\(#keyPath(C0.title))\n\"\"\", §)", "run { BODY }", "class Local#: NSObject { MEMBER }",
        "#if CONDITION\nBODY\n#else\nBODY\n#endif", "let v# = view\n#if CONDITION\n.a(§)\n#else\n.b()\n#endif\n.c(§)",
    ]
    private static let conditions = [
        "os(iOS)", "os(macOS)", "DEBUG", "!DEBUG", "canImport(UIKit) && !canImport(MapKit)", "swift(>=5.5)",
        "compiler(<5)", "(os(tvOS) ||\n FLAG)", "targetEnvironment(simulator)", "arch(arm)",
    ]
    private static let gaps = [" ", " ", " ", "\n", "\n\n    ", " /* @objc é */ ", " // #selector(a)\n", "\t"]

    private var dice: Dice
    private var names = 0

    init(seed: Int) {
        dice = Dice(state: UInt64(seed))
    }

    mutating func make() -> String {
        let text = expand("class C0: UIViewController { MEMBERS }\nTYPE\nTYPE\nTYPE\nTYPE", depth: 0)
        let lines = text.split(separator: "\n", omittingEmptySubsequences: false).enumerated().map {
            $1.replacing("§", with: "line\($0 + 1)")
        }
        let start = dice.roll(8) == 0 ? "\u{FEFF}" : ""
        return start + lines.joined(separator: dice.roll(4) == 0 ? "\r\n" : "\n") + ["", "\n", " // end"][dice.roll(3)]
    }

    private mutating func expand(_ template: String, depth: Int) -> String {
        names += 1
        let numbered = template.replacing(/(\w)#/) { [names] in "\($0.1)\(names)" }
        return numbered.replacing(/~|TYPE|MEMBERS?|REQUIREMENTS|BODY|CONDITION/) { match in
            switch match.0 {
            case "~": pick(Self.gaps)
            case "CONDITION": pick(Self.conditions)
            case "TYPE": list(of: Self.types, count: 1, depth: depth)
            case "MEMBER": list(of: Self.members, count: 1, depth: depth)
            case "MEMBERS": list(of: Self.members, count: dice.roll(4), depth: depth)
            case "REQUIREMENTS": list(of: Self.requirements, count: dice.roll(4), depth: depth)
            default: list(of: Self.statements, count: 1 + dice.roll(2), depth: depth)
            }
        }
    }

    /// Deep down, only what does not nest further is chosen.
    private mutating func list(of templates: [String], count: Int, depth: Int) -> String {
        let choices = depth < 4 ? templates : templates.filter { !$0.contains(/TYPE|MEMBER|BODY/) }
        let items = (0..<count).map { _ in expand(pick(choices), depth: depth + 1) }
        guard !items.contains(where: { $0.contains("#if") }) else { return "\n" + items.joined(separator: "\n") + "\n" }
        return items.joined(separator: pick(["\n", "\n\n", "; "]))
    }

    private mutating func pick(_ choices: [String]) -> String { choices[dice.roll(choices.count)] }
}
