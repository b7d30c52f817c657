import Testing

struct OptionalRequirementTests {
    @Test(arguments: [
        "func f() { _ = UIApplication.shared.delegate?.window }",
        "func f() { let a = UIApplication.shared; if let b = a.delegate { _ = b.window } }",
        "func f(x: (any UIApplicationDelegate)?) { guard let x else { return }; _ = x.window }",
        "func f<T: UIWindowSceneDelegate>(x: T) { _ = x.window }",
        "func f(s: UIScene) { _ = (s.delegate as? UIWindowSceneDelegate)?.window }",
        "struct S { static let app = UIApplication.shared }; func f() { _ = S.app.delegate!.window }",
        "let app = UIApplication.shared; func f() { _ = app.delegate?.window }",
        "extension UIApplicationDelegate { func f() { _ = window } }",
        "func f() { _ = unknown().window??.frame }",
    ])
    func `the window of a delegate that is known by its protocol is optional twice over`(source: String) throws {
        #expect(try Rewritten(source).text.contains(/(\.| = )_optional_window\(\)/))
    }

    @Test(arguments: [
        "func f(sharedDelegate: UIView) { _ = sharedDelegate.window }",
        "class D: UIResponder, UIApplicationDelegate { var window: UIWindow?; func f() { _ = window?.frame } }",
        "class D: UIApplicationDelegate { var window: UIWindow? }; enum A { enum shared { static let delegate = D() } }; "
            + "func f() { _ = A.shared.delegate.window }",
        "extension UIApplicationDelegate { func f(window: UIWindow) { _ = window } }",
        "func f() { _ = unknown().window?.frame }",
    ])
    func `any other window is left alone, whatever its owner is called`(source: String) throws {
        #expect(try !Rewritten(source).text.contains("_optional_window"))
    }

    @Test func `a reference to a method is optional by the type of its receiver`() throws {
        let text = try Rewritten(
            """
            class List: UITableViewDelegate { func tableView(_ t: UITableView, didSelectRowAt p: IndexPath) {} }
            func f(anything: UITableViewDelegate, delegate: List) {
                use(anything.tableView(_:didSelectRowAt:), delegate.tableView(_:didSelectRowAt:))
            }
            """
        ).text
        #expect(text.contains("anything._optional_tableView___didSelectRowAt(), delegate.tableView(_:didSelectRowAt:)"))
    }

    @Test func `each overload of a requirement sends its own selector`() throws {
        let text = try Rewritten(
            """
            @objc protocol Store {
                @objc(countOfName:) optional func count(of name: String) -> Int
                @objc(countOfNames:) optional func count(of names: [String]) -> Int
            }
            """
        ).text
        #expect(text.contains(#"send("countOfName:""#) && text.contains(#"send("countOfNames:""#))
    }

    @Test func `a class's closure with a requirement's name is left alone`() throws {
        let source = """
            @objc protocol P { @objc(a:) optional func done(_ a: Int); @objc(b:) optional func done(_ b: String) }
            class C { var done: ((Int) -> Void)?; func f() { done?(1) } }
            """
        #expect(try Rewritten(source).text.contains("func f() { done?(1) }"))
    }
}
