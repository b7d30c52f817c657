import OnionDrawing
import OnionTesting
import Testing
import UIKit

/// Each slot's picture has a width of its own, by which it is recognised.
@MainActor
struct AssetSlotTests {
    func bundle(_ slots: [String]) throws -> TestBundle {
        let images = slots.enumerated().map { #"{"filename": "P\#($0 + 1).PNG"\#($1.isEmpty ? "" : ", " + $1)}"# }
        let pictures = slots.indices.map {
            ("A.xcassets/a.imageset/p\($0 + 1).png", Data(Bitmap(width: $0 + 1, height: 9)!.png()))
        }
        return try TestBundle(
            ["A.xcassets/a.imageset/contents.json": #"{"images": [\#(images.joined(separator: ","))]}"#],
            binary: Dictionary(uniqueKeysWithValues: pictures))
    }

    func image(in files: TestBundle, on configuration: TestDevice.Configuration, named name: String = "a") throws
        -> UIImage
    {
        let phone = TestDevice(configuration)
        let traits = phone.show(UIViewController()).traitCollection
        return try #require(UIImage(named: name, in: files.bundle, compatibleWith: traits))
    }

    @Test(
        arguments: [
            (#""idiom": "ipad""#, .init("ipad-10")), (#""width-class": "regular""#, .init("ipad-10")),
            (#""height-class": "compact""#, .init(orientation: .landscape)),
            (#""locale": "de""#, .init(language: "de-AT")),
            (#""language-direction": "right-to-left""#, .init(language: "ar")),
            (#""idiom": "iphone", "subtype": "retina4""#, .init("iphone-se-1")),
        ] as [(String, TestDevice.Configuration)])
    func `a special slot is taken only where it applies`(slot: String, configuration: TestDevice.Configuration) throws {
        let files = try bundle([slot, "", #""idiom": "watch""#])
        #expect(
            try image(in: files, on: configuration).size.width == 1 && image(in: files, on: .init()).size.width == 2)
    }

    @Test func `an image has its alignment insets in points, and mirrors if it has one direction`() throws {
        let files = try bundle([
            #""scale": "2x", "language-direction": "left-to-right", "alignment-insets": {"top": 4, "bottom": 2}"#
        ])
        let image = try image(in: files, on: .init())
        #expect(image.alignmentRectInsets == UIEdgeInsets(top: 2, left: 0, bottom: 1, right: 0))
        #expect(image.flipsForRightToLeftLayoutDirection)
    }

    @Test func `a loose image may have a variant for the iPad`() throws {
        let files = try TestBundle(binary: [
            "b.png": Data(Bitmap(width: 3, height: 3)!.png()),
            "b@2x~ipad.png": Data(Bitmap(width: 10, height: 10)!.png()),
        ])
        #expect(
            try ["iphone-16", "ipad-10"].map { try image(in: files, on: .init($0), named: "b").size.width } == [3, 5])
    }

    @Test func `a linear colour is converted, and a data set gives its file`() throws {
        let files = try TestBundle([
            "A.xcassets/c.colorset/Contents.json": """
            {"colors": [{"color": {"color-space": "extended-linear-srgb", "components": {"red": "0.214", "green": "0.0", "blue": "1.0"}}}]}
            """,
            "A.xcassets/d.dataset/Contents.json":
                #"{"data": [{"filename": "d.json", "universal-type-identifier": "public.json"}]}"#,
            "A.xcassets/d.dataset/d.json": "[]",
        ])
        var red: CGFloat = 0
        UIColor(named: "c", in: files.bundle, compatibleWith: nil)?.getRed(&red, green: nil, blue: nil, alpha: nil)
        #expect(abs(red - 0.5) < 0.001)
        let asset = try #require(NSDataAsset(name: "d", bundle: files.bundle))
        #expect(asset.data == Data("[]".utf8) && asset.typeIdentifier == "public.json")
        #expect(NSDataAsset(name: "c", bundle: files.bundle) == nil)
    }

    @Test func `a symbol set gives a symbol as wide as its margins, which follows the point size`() throws {
        let files = try TestBundle([
            "A.xcassets/s.symbolset/Contents.json": #"{"symbols": [{"filename": "s.svg"}]}"#,
            "A.xcassets/s.symbolset/s.svg": """
            <svg xmlns="http://www.w3.org/2000/svg" width="3300" height="2200"><g id="Guides">
            <line id="Baseline-M" x1="263" x2="3036" y1="1126" y2="1126"/>
            <line id="left-margin-Regular-M" x1="1400" x2="1400" y1="1000" y2="1200"/>
            <line id="right-margin-Regular-M" x1="1600" x2="1600" y1="1000" y2="1200"/></g>
            <g id="Symbols"><g id="Regular-M" transform="translate(1400 1126)"><path d="M10 0 V-70 H190 V0 Z"/></g></g></svg>
            """,
        ])
        let symbol = try image(in: files, on: .init(), named: "s")
        // The template is drawn at 100 points.
        #expect(symbol.isSymbolImage && abs(symbol.size.width - 34) < 0.5)
        #expect(abs(symbol.withConfiguration(UIImage.SymbolConfiguration(pointSize: 50)).size.width - 100) < 1)
    }
}
