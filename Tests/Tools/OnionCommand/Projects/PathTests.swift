import Testing

@testable import OnionCommand

struct PathTests {
    @Test(arguments: [
        ("a", [".", "a", "a", ""]), (" ", [".", " ", " ", ""]), ("/", ["/", "/", "/", ""]), ("", [".", "", "", ""]),
        ("/a.B", ["/", "a.B", "a", "b"]), ("./a/b.c.d/", ["./a", "b.c.d", "b.c", "d"]),
        ("a/.b", ["a", ".b", ".b", ""]), ("a/..", ["a", "..", "..", ""]),
        ("a/\u{301}.xib", ["a", "\u{301}.xib", "\u{301}", "xib"]),
    ])
    func `a path has a parent, a name, a stem and an extension`(path: String, parts: [String]) {
        #expect([path.parentFolder, path.fileName, path.fileStem, path.fileExtension] == parts)
    }

    @Test func `a project in a folder of one letter may refer to its neighbour`() {
        #expect("a".following("../Kit") == "Kit")
    }
}
