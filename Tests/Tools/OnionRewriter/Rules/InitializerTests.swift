import Testing

struct InitializerTests {
    @Test(arguments: [
        ("func f(Kind: UIView.Type) { Kind.init(frame: .zero) }", true),
        ("struct S { let Kind: UIView.Type }; func f(s: S?) { s?.Kind.init(frame: .zero) }", true),
        ("class badge: UIView {}; func f() { badge.init(frame: .zero) }", false),
        ("func f() { UIView.init(frame: .zero) }", false),
        ("func f(kind: Decodable.Type) { kind.init(noSuchLabel: 1) }", false),
    ])
    func `a variable is told from a type by its declaration`(source: String, isOnVariable: Bool) throws {
        #expect(try Rewritten(source).text.contains("IntendedClass.begin(") == isOnVariable)
    }

    @Test(arguments: [
        ("func f<T: UIView>() -> T { T(frame: .zero) }", true),
        ("func f<T: UIView>() -> T { .init(frame: .zero) }", true),
        ("extension UIView { class func f() -> Self { self.init(frame: .zero) } }", true),
        ("class V: UIView { convenience init() { self.init(frame: .zero) } }", false),
        ("let color = UIColor(white: 1 / 255, alpha: 1)", false),
    ])
    func `only a file that needs them gets the extra initializers`(source: String, isNeeded: Bool) throws {
        #expect(try Rewritten(source).text.contains("@_spi(OnionInitializers)") == isNeeded)
    }
}
