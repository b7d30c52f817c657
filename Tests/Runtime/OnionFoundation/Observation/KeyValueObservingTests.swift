import Foundation
@_spi(OnionRuntime) import OnionFoundation
import Testing

@MainActor
struct KeyValueObservingTests {
    @MainActor class Item: NSObject {
        static let registered: Void = {
            MemberTable.register("count", for: Item.self, get: { $0.count }, observedAs: { \Item.count })
            MemberTable.register("width", for: Item.self, get: { $0.width }, observedAs: { \Item.width })
        }()

        var unlisted = 0
        var count = 1 {
            willSet { willChangeValue(for: \.count) }
            didSet { didChangeValue(for: \.count) }
        }
        var width = 1 {
            willSet { willChangeValue(for: \.width) }
            didSet { didChangeValue(for: \.width) }
        }
    }
    final class SpecialItem: Item {
        override var width: Int { didSet {} }
    }
    final class Log: @unchecked Sendable {
        var changes: [[Int?]] = []
    }

    let log = Log()

    init() { _ = Item.registered }

    func watch<Object: Item>(
        _ item: Object, _ path: KeyPath<Object, Int>, _ options: NSKeyValueObservingOptions = [.old, .new]
    ) -> NSKeyValueObservation {
        item.observe(path, options: options) { [log] in log.changes.append([$1.oldValue, $1.newValue]) }
    }

    @Test func `an observer hears every set of its own property on its own object`() {
        let item = Item()
        let observation = watch(item, \.count)
        item.count = 2
        item.count = 2
        item.width = 3
        Item().count = 4
        observation.invalidate()
        item.count = 5
        #expect(log.changes == [[1, 2], [2, 2]])
    }

    @Test func `a subclass's inherited and overridden properties are observed`() {
        let item = SpecialItem()
        var observations: [NSKeyValueObservation] = []
        let warnings = RuntimeLog.capture { observations = [watch(item, \.count), watch(item as Item, \.width)] }
        item.count = 2
        item.width = 3
        #expect(log.changes == [[1, 2], [1, 3]])
        #expect(warnings.isEmpty && observations.count == 2)
    }

    @Test func `options choose the values and the extra calls`() {
        let item = Item()
        let observation = watch(item, \.count, [.initial, .prior, .new])
        withExtendedLifetime(observation) { item.count = 2 }
        #expect(log.changes == [[nil, 1], [nil, nil], [nil, 2]])
    }

    @Test func `releasing the observation ends it`() {
        let item = Item()
        _ = watch(item, \.count)
        item.count = 2
        #expect(log.changes.isEmpty)
    }

    @Test func `observing an unlisted property says so`() {
        let warnings = RuntimeLog.capture { _ = watch(Item(), \.unlisted) }
        #expect(warnings.count == 1 && warnings[0].hasPrefix("Observing"))
    }
}
