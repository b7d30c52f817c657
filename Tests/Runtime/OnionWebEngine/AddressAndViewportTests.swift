import Foundation
import OnionWebEngine
import Testing

struct AddressAndViewportTests {
    // These are only read as text. `Scripts/check-web-confinement` tests the block itself.
    @Test(arguments: [
        ("http://localhost:8080/", false), ("https://app.localhost/", false), ("http://127.8.9.10/", false),
        ("ws://[::1]:1/", false), ("file:///a.html", false), ("data:text/html,a", false), ("about:blank", false),
        ("http://192.0.2.1/", true), ("HTTPS://pizza.test/", true), ("http://127.0.0.1.test/", true),
        ("http://localhost.test/", true), ("http://localhost@pizza.test/", true), ("wss://[2001:db8::1]/", true),
    ])
    func `only files and loopback stay on the machine`(address: String, leaves: Bool) throws {
        #expect(Loopback.isLeft(by: try #require(URL(string: address))) == leaves)
    }

    @Test(
        arguments: [
            (nil, 0.5), ("user-scalable=no", 0.5), ("width=device-width", 1), ("initial-scale=1.0", 1),
            ("width=245", 2),
            ("WIDTH = device-width; initial-scale = 2", 2), ("width=0, initial-scale=nan", 0.5),
            ("initial-scale=99", 10),
        ] as [(String?, Double)])
    func `the viewport tag gives the scale of a page 490 points wide`(content: String?, scale: Double) {
        #expect(ViewportTag.scale(for: content, width: 490) == scale)
    }
}
