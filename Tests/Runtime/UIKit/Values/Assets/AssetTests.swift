import OnionDrawing
import OnionTesting
import Testing
import UIKit

@MainActor
struct AssetTests {
    let dark = #""appearances": [{"appearance": "luminosity", "value": "dark"}]"#

    func png(_ side: Int) -> Data { Data(Bitmap(width: side, height: side)!.png()) }

    func image(_ name: String, in files: TestBundle) -> UIImage? {
        UIImage(named: name, in: files.bundle, compatibleWith: nil)
    }

    @Test(arguments: [("iphone-8", 2.0), ("iphone-x", 3.0)])
    func `an image set gives the screen's scale, within its namespace`(device: String, scale: Double) throws {
        _ = TestDevice(device)
        let variants = (1...3).map { #"{"idiom": "universal", "scale": "\#($0)x", "filename": "\#($0).png"}"# }
        let set = "A.xcassets/Icons/back.imageset/"
        let files = try TestBundle(
            [
                "A.xcassets/Icons/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
                set + "Contents.json":
                    #"{"images": [\#(variants.joined(separator: ","))], "properties": {"template-rendering-intent": "template"}}"#,
            ], binary: [set + "1.png": png(10), set + "2.png": png(20), set + "3.png": png(30)])
        let back = try #require(image("Icons/back", in: files))
        #expect(
            back.size == CGSize(width: 10, height: 10) && back.scale == CGFloat(scale)
                && back.renderingMode == .alwaysTemplate)
        #expect(image("back", in: files) == nil)
    }

    @Test func `images and colours follow the dark style`() throws {
        let phone = TestDevice("iphone-x")
        let color = { (level: String) in
            #""color": {"components": {"red": "\#(level)", "green": "0x80", "blue": "51", "alpha": "1.000"}}"#
        }
        let files = try TestBundle(
            [
                "A.xcassets/a.imageset/Contents.json":
                    #"{"images": [{"filename": "l.png"}, {"filename": "d.png", \#(dark)}]}"#,
                "A.xcassets/c.colorset/Contents.json":
                    #"{"colors": [{\#(color("1.000"))}, {\#(color("0.000")), \#(dark)}]}"#,
            ], binary: ["A.xcassets/a.imageset/l.png": png(4), "A.xcassets/a.imageset/d.png": png(8)])
        let (screen, view) = (UIViewController(), UIImageView(image: image("a", in: files)))
        screen.view.addSubview(view)
        phone.show(screen)
        let named = try #require(UIColor(named: "c", in: files.bundle, compatibleWith: nil))
        for (style, side, red) in [(UIUserInterfaceStyle.light, CGFloat(4), CGFloat(1)), (.dark, 8, 0)] {
            phone.style = style
            #expect(view.intrinsicContentSize.width == side)
            #expect(
                named.resolvedColor(with: view.traitCollection)
                    == UIColor(red: red, green: 128 / 255, blue: 0.2, alpha: 1))
        }
    }

    @Test(arguments: [
        (
            "svg",
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 10'><rect width='20' height='5' fill='red'/></svg>"
        ),
        (
            "pdf",
            """
            %PDF-1.1
            1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
            2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
            3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 20 10] /Contents 4 0 R>> endobj
            4 0 obj <</Length 22>> stream
            1 0 0 rg 0 5 20 5 re f
            endstream endobj
            trailer <</Root 1 0 R>>
            """
        ),
    ])
    func `a drawing has its size in points, and the screen's pixels`(type: String, text: String) throws {
        _ = TestDevice("iphone-x")
        let files = try TestBundle([
            "A.xcassets/a.imageset/Contents.json": #"{"images": [{"filename": "a.\#(type)"}]}"#,
            "A.xcassets/a.imageset/a.\(type)": text,
        ])
        let drawing = try #require(image("a", in: files))
        let pixels = try #require(drawing.cgImage?.bitmap)
        #expect(drawing.size == CGSize(width: 20, height: 10) && pixels.width == 60)
        #expect(pixels[30, 5] == Bitmap.Pixel(255, 0, 0) && pixels[30, 25].alpha == 0)
    }

    @Test func `a JPEG is decoded`() throws {
        // Eight by eight pixels whose coefficients are all zero, which is mid-grey.
        let table = { (kind: UInt8) -> [UInt8] in [0xFF, 0xC4, 0, 20, kind, 1] + [UInt8](repeating: 0, count: 16) }
        let parts: [[UInt8]] = [
            [0xFF, 0xD8, 0xFF, 0xDB, 0, 67, 0], [UInt8](repeating: 1, count: 64),
            [0xFF, 0xC0, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0], table(0), table(0x10),
            [0xFF, 0xDA, 0, 8, 1, 1, 0, 0, 63, 0, 0x3F, 0xFF, 0xD9],
        ]
        let pixels = try #require(UIImage(data: Data(parts.joined()))?.cgImage?.bitmap)
        #expect(pixels.width == 8 && pixels[3, 3] == Bitmap.Pixel(128, 128, 128))
        #expect(UIImage(data: Data(parts[0])) == nil)
    }

    @Test func `a damaged set is named with its cause`() throws {
        let files = try TestBundle([
            "A.xcassets/a.imageset/Contents.json": "{\n\"images\": [\n{\"filename\" 1}]}",
            "A.xcassets/b.imageset/Contents.json": #"{"images": [{"filename": "b.pdf"}]}"#,
            "A.xcassets/b.imageset/b.pdf": "no",
        ])
        let warnings = RuntimeLog.capture { #expect(image("a", in: files) == nil && image("b", in: files) == nil) }
        #expect(
            warnings.count == 2 && warnings[0].contains("a.imageset/Contents.json:3: the JSON is malformed"))
        #expect(warnings.last?.contains("b.pdf: the PDF file is damaged") == true)
    }

    /// In a process of its own, since a font stays loaded.
    @Test func `a font of the app is found by its name, with its own metrics`() async {
        await #expect(processExitsWith: .success) {
            try await MainActor.run {
                let fonts = FileManager.default.subpaths(atPath: "/usr/share/fonts") ?? []
                let font = try #require(fonts.first { $0.hasSuffix("/LiberationMono-Bold.ttf") })
                let files = try TestBundle(
                    binary: ["Own.ttf": try Data(contentsOf: URL(fileURLWithPath: "/usr/share/fonts/" + font))],
                    info: ["UIAppFonts": ["Own.ttf"]])
                #expect(UIFont(name: "LiberationMono-Bold", size: 100) == nil)
                _ = AppLaunch(bundle: files.bundle)
                let own = try #require(UIFont(name: "LiberationMono-Bold", size: 100))
                // It has the metrics of Courier New, whose letters are all 0.6 wide.
                #expect(own.familyName == "Liberation Mono" && abs(own.ascender - 83.3) < 0.2)
                #expect(abs("iiW".size(withAttributes: [.font: own]).width - 180) < 1)
                withExtendedLifetime(files) {}
            }
        }
    }
}
