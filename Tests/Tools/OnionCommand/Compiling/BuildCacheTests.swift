import Foundation
import OnionRewriteOrders
import Testing

@testable import OnionCommand

struct BuildCacheTests {
    @Test func `the cache is where the environment says`() {
        let environments = [
            ["HOME": "/h", "XDG_CACHE_HOME": ""], ["HOME": "/h", "XDG_CACHE_HOME": "/x"],
            ["XDG_CACHE_HOME": "/x", "ONION_CACHE": "/o"],
        ]
        let folders = environments.map { BuildCache(environment: $0).folder.path }
        #expect(folders == ["/h/.cache/onion/screens", "/x/onion/screens", "/o/screens"])
    }

    @Test func `a failed build leaves nothing, and clears out only old entries`() throws {
        let space = try Workspace(["screens/old.build": "", "screens/new.build": "", "screens/notes.txt": ""])
        for name in ["old.build", "notes.txt"] {
            let path = space.folder.appending(path: "screens/\(name)").path
            try FileManager.default.setAttributes([.modificationDate: Date() - 30 * 86_400], ofItemAtPath: path)
        }
        let cache = BuildCache(environment: ["ONION_CACHE": space.folder.path])
        #expect(throws: Problem("no")) { try cache.entry(named: "a.build") { _ in throw Problem("no") } }
        #expect(try space.list("screens") == ["new.build", "notes.txt"])
    }

    @Test func `moving a byte from one field to the next changes the hash`() {
        let hashes = [["ab", "c"], ["a", "bc"], ["ab", "c"]].map { fields in
            fields.reduce(into: ContentHash()) { $0.add($1) }.text
        }
        #expect(hashes[0] != hashes[1] && hashes[0] == hashes[2])
    }
}
