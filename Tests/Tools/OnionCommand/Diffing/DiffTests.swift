import Foundation
import Testing

struct DiffTests {
    @Test func `a diff shows what changed, came and went, and names the view that moved`() async throws {
        let space = try Workspace()
        for (folder, names, top) in [("old", ["Same", "Moved", "Gone"], 0), ("new", ["Same", "Moved", "New"], 12)] {
            for name in names {
                let text = storyboard("S")
                    .replacing(#"id="t0""#, with: #"constant="\#(name == "Moved" ? top : 0)" id="t0""#)
                    .replacing(
                        "<accessibility", with: #"<color key="backgroundColor" white="0.5" alpha="1"/><accessibility"#)
                try space.write(text, to: "\(folder)-app/\(name).storyboard")
            }
            _ = try await space.onion("render", folder + "-app", "--device", "iphone-se-1", "--out", folder)
        }
        let run = try await space.onion("diff", "old", "new", "--out", "changes")
        let summary = String(decoding: try space.read("changes/summary.md"), as: UTF8.self)
        #expect(run.status == 1 && summary.contains("1 changed, 1 added, 1 removed, 1 unchanged"), "\(run.errors)")
        #expect(summary.contains("UIView #square moved down 12"), "\(summary)")
        #expect(try space.list("changes").count { $0.hasPrefix("Moved.iphone-se-1.") } == 3)

        #expect(try await space.onion("diff", "new", "new", "--out", "none").status == 0)
        #expect(try await space.onion("diff", "old", "new", "--out", "new").status == 2)
        try space.write("mine", to: "notes/summary.md")
        #expect(try await space.onion("diff", "old", "new", "--out", "notes").status == 2)
        #expect(try space.read("notes/summary.md") == Data("mine".utf8))
    }
}
