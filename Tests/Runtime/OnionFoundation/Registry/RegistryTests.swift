import Foundation
@_spi(OnionRuntime) import OnionFoundation
import Testing

@MainActor
struct RegistryTests {
    private enum Shape: Int {
        case square, round
    }

    private class Panel: NSObject {
        weak var next: Panel?
        var parts: [Panel]!
        var radius: CGFloat = 0
        var shape: Shape = .square
        var isOpen: Bool = false
    }

    private final class WidePanel: Panel {}
    private final class Box<Content>: NSObject {}

    init() {
        MemberTable.register("next", for: Panel.self, get: { $0.next }, set: { $0.next = $1 })
        MemberTable.register("parts", for: Panel.self, get: { $0.parts }, set: { $0.parts = $1 })
        MemberTable.register("radius", for: Panel.self, get: { $0.radius }, set: { $0.radius = $1 })
        MemberTable.register("shape", for: Panel.self, get: { $0.shape }, set: { $0.shape = $1 })
        MemberTable.register("isOpen", for: Panel.self, get: { $0.isOpen }, set: { $0.isOpen = $1 })
    }

    @Test func `a module chooses between classes of one name, and is otherwise ignored`() {
        ClassRegistry.register(Panel.self, as: "Namesake", in: "One")
        ClassRegistry.register(WidePanel.self, as: "Namesake", in: "Two")
        #expect(ClassRegistry.type(named: "Namesake", in: "One") == Panel.self)
        #expect(ClassRegistry.type(named: "Two.Namesake") == WidePanel.self)
        #expect(ClassRegistry.type(named: "Namesake", in: "Renamed") != nil)
        #expect(ClassRegistry.type(named: "") == nil)
    }

    @Test func `outlets and outlet collections of a superclass are set by name`() throws {
        let (panel, other) = (WidePanel(), Panel())
        try KeyValueCoding.set(other, forKey: "next", of: panel)
        try KeyValueCoding.set([other, other] as [AnyObject], forKey: "parts", of: panel)
        #expect(panel.next === other)
        #expect(panel.parts == [other, other])
        panel.setValue(nil, forKey: "next")
        #expect(panel.value(forKey: "next") == nil)
    }

    @Test func `numbers are converted to the declared type, through a key path too`() {
        let (panel, other) = (Panel(), Panel())
        panel.next = other
        panel.setValue(4, forKeyPath: "next.radius")
        panel.setValuesForKeys(["shape": 1.0, "open": "YES", "radius": NSNumber(value: 2.5)])
        #expect(other.radius == 4)
        #expect(panel.shape == .round && panel.isOpen && panel.radius == 2.5)
    }

    @Test func `an unknown key and a value of the wrong type are told apart`() {
        #expect(throws: KeyValueCoding.Failure.undefinedKey("colour", className: "Panel")) {
            try KeyValueCoding.set(1, forKey: "colour", of: Panel())
        }
        #expect(
            throws: KeyValueCoding.Failure.wrongType(key: "next", className: "Panel", expected: "Panel", given: "Int")
        ) {
            try KeyValueCoding.set(1, forKey: "next", of: Panel())
        }
    }

    @Test func `a class answers its class methods, and its instances do not`() {
        SelectorRegistry.registerClassMethod("name", for: Panel.self) { type, _ in "\(type)" }
        #expect(Messaging.send("name", to: WidePanel.self as AnyObject, arguments: []) as? String == "WidePanel")
        #expect(!Panel().responds(to: "name"))
    }

    @Test func `a generic class registers its methods when it is first used`() {
        ClassHierarchy.whenFirstUsed { type in
            guard type == Box<Int>.self else { return }
            SelectorRegistry.register("double:", for: Box<Int>.self) { _, arguments in 2 * (arguments.value(0) as Int) }
        }
        #expect(Messaging.send("double:", to: Box<Int>(), arguments: [21.0]) as? Int == 42)
    }
}
