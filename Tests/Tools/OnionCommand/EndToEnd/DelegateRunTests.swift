import Testing

/// The app is compiled and run once, and each test reads its own lines of what was printed.
struct DelegateRunTests {
    private static let run = Task {
        try await Workspace(DelegateApp.files).onion("layout", ".", "--screen", "everything()", "--device", "iphone-16")
    }

    private func expectLines(_ lines: String..., sourceLocation: SourceLocation = #_sourceLocation) async throws {
        let printed = try await Self.run.value.errors
        #expect(
            printed.contains("\n" + lines.joined(separator: "\n") + "\n"), "\(printed)", sourceLocation: sourceLocation)
    }

    @Test func `all of it is built, without a warning`() async throws {
        let run = try await Self.run.value
        #expect(run.status == 0 && !run.errors.contains(".swift:"), "\(run.errors)")
    }

    @Test func `a delegate method is found by its selector, and not by its Swift name alone`() async throws {
        try await expectLines("sizes: 120.0x30.0 50.0x50.0")
    }

    @Test func `a proxy decides what it responds to, and forwards the rest`() async throws {
        try await expectLines(
            "heights: 40.0 90.0 40.0 70.0 70.0", "proxy scrolled", "target scrolled", "asked: true false")
    }

    @Test func `a proxy can forward to one of UIKit's own data sources`() async throws {
        try await expectLines("sections: 3")
    }

    @Test func `an async method has the selector of the one with a completion handler`() async throws {
        try await expectLines("web: [false, true, true]")
    }

    @Test func `overloads of an optional requirement, and of an overridden method, stay apart`() async throws {
        try await expectLines("overloads: 1 2 size -", "variadic: label, view Crate<Int>")
    }

    @Test func `a requirement is optional wherever its receiver is known by the protocol`() async throws {
        try await expectLines("by type: none nil true false Optional(false)")
    }

    @Test func `a property that a final class overrides can be observed`() async throws {
        try await expectLines("final: 3 2.0")
    }

    @Test func `a framework that the app does not use is not loaded`() async throws {
        try await expectLines("frameworks: false")
    }

    @Test func `any initializer can be called on a generic type or a metatype value`() async throws {
        try await expectLines(
            #"generic: cell! Go ["Tap", "Shape", "Source", "Tap", "Button", "UIImageView"]"#,
            "values: true true true true")
    }
}
