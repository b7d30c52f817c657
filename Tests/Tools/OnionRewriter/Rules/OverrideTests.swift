import Testing

struct OverrideTests {
    @Test(arguments: ["UIView...", "UIView", "[String: UIView]", "Set<UIView>", "[[UIView]]", "UIView.Type"])
    func `an override is matched with the overload of its own type`(other: String) throws {
        let text = try Rewritten(
            """
            extension UIView {
                func add(_ other: \(other)) {}
                @objc func add(_ views: Array<UIView>) {}
            }
            extension UILabel { override func add(_ views: [UIView]) {} }
            """
        ).text
        #expect(text.contains("func add(_ other:") && text.contains("func _onion_UIView_add(_ views:"))
    }

    @Test func `an override has the selector of what it overrides`() throws {
        let source = "extension UIView { @objc(restyle) func style() {} }; class V: UIView { override func style() {} }"
        #expect(try Rewritten(source).selectors == ["restyle", "restyle"])
    }

    @Test func `a proxy's overrides are reached, and get no warning`() throws {
        let rewritten = try Rewritten(
            """
            class Proxy: NSObject {
                override func responds(to s: Selector!) -> Bool { super.responds(to: s) }
                override func forwardingTarget(for s: Selector!) -> Any? { super.forwardingTarget(for: s) }
            }
            """)
        #expect(rewritten.report.warnings.isEmpty)
        #expect(rewritten.selectors == ["respondsToSelector:", "forwardingTargetForSelector:"])
    }
}
