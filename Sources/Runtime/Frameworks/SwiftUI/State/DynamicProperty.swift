/// A stored property that is brought up to date before its view's body is evaluated.
public protocol DynamicProperty {
    mutating func update()
}

extension DynamicProperty {
    public mutating func update() {}
}

/// One of our own, which needs something from its node.
protocol InstalledProperty: DynamicProperty {
    @MainActor mutating func install(from store: PropertyStore)
}

/// One whose value is its node's, so that what a parent gives it later changes nothing.
protocol OwnedProperty: InstalledProperty {}

/// What a node keeps for the dynamic properties of its view, in the order in which they ask for it.
@MainActor
final class PropertyStore {
    unowned let node: Node

    private var objects: [AnyObject] = []
    private var position: Int = 0
    private var readings: [(EnvironmentValues) -> Bool] = []

    init(of node: Node) { self.node = node }

    func install<Subject>(in subject: inout Subject) {
        position = 0
        readings = []
        installFields(of: &subject)
    }

    /// The object of the property that is being installed.
    func object<Object: AnyObject>(orMake make: () -> Object) -> Object {
        if position == objects.count { objects.append(make()) }
        position += 1
        return unsafeDowncast(objects[position - 1], to: Object.self)
    }

    /// Reads from the environment, and notes that the body depends on the value.
    func read<Value>(_ reading: @escaping (EnvironmentValues) -> Value) -> Value {
        let value = reading(node.environment)
        readings.append { !Fields.areEqual(reading($0), value) }
        return value
    }

    func readsChange(in environment: EnvironmentValues) -> Bool { readings.contains { $0(environment) } }

    private func installFields<Subject>(of subject: inout Subject) {
        let properties = Fields.of(Subject.self).dynamicProperties
        guard !properties.isEmpty else { return }
        withUnsafeMutablePointer(to: &subject) {
            for (offset, type) in properties { install(type, at: UnsafeMutableRawPointer($0) + offset) }
        }
    }

    private func install<Property: DynamicProperty>(_ type: Property.Type, at address: UnsafeMutableRawPointer) {
        if let own = type as? any InstalledProperty.Type { return install(own: own, at: address) }
        let property = address.assumingMemoryBound(to: Property.self)
        installFields(of: &property.pointee)
        property.pointee.update()
    }

    private func install<Property: InstalledProperty>(own type: Property.Type, at address: UnsafeMutableRawPointer) {
        address.assumingMemoryBound(to: Property.self).pointee.install(from: self)
    }
}
