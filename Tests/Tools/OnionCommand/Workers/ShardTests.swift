import Testing

@testable import OnionCommand

struct ShardTests {
    @Test(arguments: 0...9, 1...5)
    func `the shards hold everything once, in order, and differ in size by one at most`(items: Int, count: Int) throws {
        let all = Array(0..<items)
        let parts = try (1...count).map { try #require(Shard("\($0)/\(count)")).part(of: all) }
        #expect(Array(parts.joined()) == all)
        #expect(Set(parts.map(\.count)).isSubset(of: [items / count, items / count + 1]))
    }

    @Test func `a shard shows its screens and devices, and an empty one is no failure`() async throws {
        let space = try Workspace(["A.storyboard": storyboard("One", "Two")])
        let second = try await space.onion(
            "layout", ".", "--device", "iphone-x,iphone-8", "--shard", "2/2", "--format", "json")
        #expect(second.names == ["A/Two", "A/Two"] && second.errors.isEmpty)
        let empty = try await space.onion("render", ".", "--shard", "3/3", "--out", "out")
        #expect(try empty.status == 0 && space.list("out") == ["index.html"])
    }
}
