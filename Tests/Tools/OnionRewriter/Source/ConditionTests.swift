import Testing

struct ConditionTests {
    @Test(arguments: [
        "os(macOS)", "RELEASE", "!DEBUG", "swift(<5)", "swift(>=6)", "compiler(<6.0.1)", "compiler(>=99)", "arch(i386)",
        "_runtime(_ObjC)", "hasFeature(NoSuchFeature)", "hasAttribute(noSuchAttribute)", "DEBUG && swift(<4.2)",
    ])
    func `nothing is learnt from an inactive branch`(condition: String) throws {
        let rewritten = try Rewritten(
            """
            #if \(condition)
            import MapKit
            @main class Old: UIResponder { @objc func old() {} }
            #Preview { UIView() }
            #else
            class New: NSObject { @objc func new() {} }
            #endif
            """, defines: ["DEBUG"])
        #expect(rewritten.selectors == ["new"])
        #expect(rewritten.report.obstacles.isEmpty && rewritten.report.previews.isEmpty)
        #expect(!rewritten.report.hasApplicationDelegate)
    }

    @Test(arguments: ["swift(>=5.9)", "swift(<6)", "compiler(>=6)", "hasAttribute(retroactive)", "DEBUG || unknown(a)"])
    func `an active branch hides those after it`(condition: String) throws {
        let source = "#if \(condition)\n#Preview(\"first\") { UIView() }\n#elseif true\n#Preview { UIView() }\n#endif"
        #expect(try Rewritten(source, defines: ["DEBUG"]).report.previews.map(\.name) == ["first"])
    }

    @Test func `a class in an inactive branch does not stand for its namesake`() throws {
        let rewritten = try Rewritten(
            """
            #if swift(<5)
            class Base: NSObject {}
            #else
            class Base: NSObject, UIScrollViewDelegate {}
            #endif
            class List: Base { func scrollViewDidScroll(_ view: UIScrollView) {} }
            """, defines: [])
        #expect(rewritten.selectors == ["scrollViewDidScroll:"])
    }

    @Test func `an attribute counts only in an active branch`() throws {
        let source =
            "class A: NSObject {\n#if os(iOS)\n@objc\n#endif\nfunc a() {}\n#if os(tvOS)\n@objc\n#endif\nfunc b() {} }"
        #expect(try Rewritten(source).selectors == ["a"])
    }

    @Test func `the plugin leaves a missing framework under an unknown flag to the compiler`() throws {
        let rewritten = try Rewritten("#if MAPS\nimport MapKit\n#endif")
        #expect(rewritten.report.obstacles.isEmpty)
        #expect(
            rewritten.text.contains(
                "#if (MAPS)\n#sourceLocation(file: \"/App/A.swift\", line: 2)\n#error(\"this file imports MapKit"))
    }

    @Test func `a dependency keeps the code that it only leaves out for Linux`() throws {
        let (alone, paired) = (
            "#if !os(Linux)\nlet phone = 1\n#endif", "#if !os(Linux)\nlet phone = 1\n#else\nlet other = 2\n#endif"
        )
        let kept = try [(alone, true), (alone, false), (paired, true)].map {
            try Rewritten($0, defines: [], isDependency: $1).text.contains("let phone")
        }
        #expect(kept == [true, false, false])
    }
}
