import Testing

/// The app is compiled and run once, on two systems, and each test reads its own lines of what was printed.
struct RewriteRunTests {
    private static let printed = Task {
        let space = try Workspace(ObjectiveCApp.files)
        let run = try await space.onion(
            "layout", ".", "--screen", "everything()", "--device", "iphone-16,iphone-17", "--jobs", "1")
        return run.errors
    }

    private func expectLines(_ lines: String..., sourceLocation: SourceLocation = #_sourceLocation) async throws {
        let printed = try await Self.printed.value
        #expect(
            printed.contains("\n" + lines.joined(separator: "\n") + "\n"), "\(printed)", sourceLocation: sourceLocation)
    }

    @Test func `selectors have their Objective-C names, overloads too`() async throws {
        try await expectLines(
            "names: tap tap: tapNumber: saveWithSender:forEvent: makeDetailWithCoder: moveTo: setProgress:")
    }

    @Test func `actions reach private methods, class methods and UIKit's own`() async throws {
        try await expectLines("class method", #"actions: ["tap", "tap button", "save"] true"#)
    }

    @Test func `outlets, collections and inspectable properties are set by name`() async throws {
        try await expectLines("outlets: true 1 3.0")
    }

    @Test func `dynamic properties are observed by key path and by name`() async throws {
        try await expectLines(
            "observed: 0 2", #"by name: stage done ["didSet"]"#, #"by name: contentSize 7.0 ["didSet"]"#)
    }

    @Test func `objcMembers exposes all but private members, and generic and local classes answer`() async throws {
        try await expectLines("members: a true false", "generic: Int", "local")
    }

    @Test func `an optional requirement is nil unless the object has it, and a closure of its name is untouched`()
        async throws
    {
        try await expectLines("closure", "optional: none -1", "closed", "closure", "moved true", "optional: P2 3")
    }

    @Test func `UIKit calls an optional method that only a subclass implements`() async throws {
        try await expectLines("scrolled: 5.0", "UIKit's: [nil, Optional(false)] true")
    }

    @Test func `overrides work in extensions and of extensions, on their own lines`() async throws {
        try await expectLines("title: nil T", "overrides: true plain parent child plain")
        try await expectLines("in extension: private viewDidLoad() 8 hi you! plain parent child 2")
    }

    @Test func `an override that cannot work is named with its line`() async throws {
        #expect(try await Self.printed.value.contains("Overrides.swift:22: an extension of UINavigationController"))
    }

    @Test func `an extension of UIKit's class overrides another's method, and messages are forwarded`() async throws {
        try await expectLines("by message: plain navigation hello proxy true")
    }

    @Test func `a file sees UIKit through the others' imports, and swizzling is unbuilt code`() async throws {
        try await expectLines("leaked: UIKit.UIView ()")
        #expect(try await Self.printed.value.contains("Overrides.swift:35: missing Objective-C runtime"))
    }

    @Test func `an object is made through its type without a required initializer`() async throws {
        try await expectLines(#"through types: [2.0, 2.0, "own", "a"] true true"#)
    }

    @Test func `members are found on AnyObject, and are nil where the object has none`() async throws {
        try await expectLines("on AnyObject: 1 2.0 nil 1000.0")
        try await expectLines("in a box: 4.0 0.5")
    }

    @Test func `availability follows the device's system, and Foundation has logging and networking`() async throws {
        try await expectLines("system: old iOS", "[net] logged 1", "list has 2", "request: GET")
        try await expectLines("system: new iOS", "[net] logged 1")
    }
}
