import Foundation
import Testing
import UIKit

@testable import OnionCommand
@testable import OnionHost

/// The page in headless Chromium.
struct PageTests {
    @Test func `a page of 2,000 pictures loads those in view, and its search and filters choose among all`()
        async throws
    {
        let space = try Workspace()
        let png = UIGraphicsImageRenderer(size: CGSize(width: 1, height: 1)).pngData { _ in }
        let results = try (0..<1000).flatMap { number in
            try ["iphone-x", "iphone-16"].map { id in
                let (device, file) = (Device.named(id)!, space.folder.appending(path: "\(number).\(id).png"))
                try png.write(to: file)
                var capture = Capture(display: Display(DeviceConfiguration(device: device)), views: [])
                capture.crop = number == 0 ? CGRect(x: 0, y: 100, width: 300, height: 50) : nil
                return ScreenResult(
                    screen: Screen(
                        name: "Screen \(number)", origin: "/shop/S\(number).swift", source: .compiled(index: number)),
                    device: device, product: .pictures([Job.Picture(file: file, hasGuides: false)]),
                    outcome: Outcome(
                        result: number == 7 && id == "iphone-x" ? .failure("<b>boom") : .success(capture), warnings: [])
                )
            }
        }
        let probe = """
            <script>addEventListener("load", () => setTimeout(() => {
              const said = [], all = query => [...document.querySelectorAll(query)];
              const shown = () => all("section:not([hidden]) figure:not([hidden])").length;
              function set(query, key, value) {
                const field = document.querySelector(query);
                field[key] = value;
                field.dispatchEvent(new Event("input", {bubbles: true}));
                said.push(shown());
              }
              const loaded = all("img").filter(image => image.naturalWidth).length;
              said.push(loaded > 0 && loaded < 100 || loaded, shown(), all("h2").at(-1).textContent, all(".origin").at(-1).textContent);
              set("[type=search]", "value", "s99.swift");
              const box = all("figure > a").at(-1);
              set("[type=search]", "value", "/none");
              set("[type=search]", "value", "s0.");
              said.push(Math.round(box.offsetWidth / box.offsetHeight));
              set("[type=search]", "value", "");
              set("select", "value", "iphone-x");
              set("[value=failed]", "checked", true);
              said.push(document.querySelector("output").value, document.querySelector(".failure").textContent.endsWith("<b>boom"));
              set("[value=failed]", "checked", false);
              set("[type=search]", "value", "s999.");
              setTimeout(() => {
                said.push(document.querySelector("section:not([hidden]) figure:not([hidden]) img").naturalWidth > 0);
                document.body.textContent = said.join("|");
              }, 1000);
            }, 500))</script>
            """
        try space.write(
            ContactSheet(results: results, variants: [], projectFolder: "/shop").html + probe, to: "index.html")
        let run = try await space.run([
            "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
            "--user-data-dir=profile", "--virtual-time-budget=5000", "--dump-dom",
            space.folder.appending(path: "index.html").absoluteString,
        ])
        let said = run.output.firstMatch(of: /<body>(.*)<\/body>/)?.1
        #expect(
            said == "true|2000|Screen 0|S0.swift|2|0|2|6|2000|1000|1|1 of 1000|true|1000|1|true",
            "\(run.errors.suffix(500))")
    }
}
