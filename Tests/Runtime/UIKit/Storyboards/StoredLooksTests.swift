import Testing
import UIKit

@MainActor
struct StoredLooksTests {
    func show<View: UIView>(_ kind: String, _ attributes: String = "", _ content: String = "", resources: String = "")
        throws -> View
    {
        let xml = Stored.controller("screen", Stored.view("it", kind, attributes, content), Stored.corner("it"))
        return try #require(try ShownScene(xml, header: "<resources>\(resources)</resources>")["it"] as? View)
    }

    @Test func `a label has its text, font, colour and lines`() throws {
        let label: UILabel = try show(
            "label", "text='Hello' numberOfLines='0' textAlignment='center'",
            "<fontDescription key='fontDescription' type='system' weight='semibold' pointSize='21'/>"
                + "<color key='textColor' systemColor='secondaryLabelColor'/>")
        #expect(label.text == "Hello" && label.numberOfLines == 0 && label.textAlignment == .center)
        #expect(label.font == .systemFont(ofSize: 21, weight: .semibold))
        #expect(label.textColor == .secondaryLabel)
    }

    @Test func `attributed text keeps each fragment's attributes`() throws {
        let label: UILabel = try show(
            "label", "usesAttributedText='YES'",
            """
            <attributedString key='attributedText'><fragment content='Big'><attributes>
            <font key='NSFont' metaFont='systemBold' size='30'/></attributes></fragment><fragment content=' small'>
            <attributes><font key='NSFont' metaFont='smallSystem'/></attributes></fragment></attributedString>
            """)
        let fonts = [0, 4].map { label.attributedText?.attribute(.font, at: $0, effectiveRange: nil) as? UIFont }
        #expect(label.text == "Big small")
        #expect(fonts == [.systemFont(ofSize: 30, weight: .bold), .systemFont(ofSize: 11)])
    }

    @Test func `a named colour comes from the file's resources`() throws {
        let view: UIView = try show(
            "view", "", "<color key='backgroundColor' name='Brand'/>",
            resources:
                "<namedColor name='Brand'><color red='1' green='0.5' blue='0' alpha='1' colorSpace='custom' customColorSpace='sRGB'/></namedColor>"
        )
        #expect(view.backgroundColor == .orange)
    }

    @Test func `a missing image is a placeholder of the stated size`() throws {
        let view: UIImageView = try show(
            "imageView", "image='Logo'", resources: "<image name='Logo' width='86' height='40'/>")
        #expect(view.frame.size == CGSize(width: 86, height: 40))
    }

    @Test func `a button has its type and a title for each state`() throws {
        let button: UIButton = try show(
            "button", "buttonType='system' selected='YES'",
            "<state key='normal' title='Follow'/><state key='selected' title='Following'/>")
        #expect(
            button.buttonType == .system && button.currentTitle == "Following" && button.title(for: .normal) == "Follow"
        )
        #expect(button.frame.height == 30)
    }

    @Test func `runtime attributes set layer properties and pass over the app's own`() throws {
        let view: UIView = try show(
            "view", "",
            """
            <userDefinedRuntimeAttributes>
            <userDefinedRuntimeAttribute type='number' keyPath='layer.cornerRadius'><integer key='value' value='12'/></userDefinedRuntimeAttribute>
            <userDefinedRuntimeAttribute type='string' keyPath='layer.borderWidth' value='2'/>
            <userDefinedRuntimeAttribute type='string' keyPath='theme' value='night'/></userDefinedRuntimeAttributes>
            """)
        #expect(view.layer.cornerRadius == 12 && view.layer.borderWidth == 2)
    }

    @Test func `controls have their stored values`() throws {
        let slider: UISlider = try show("slider", "minValue='200' maxValue='400' value='250'")
        #expect([slider.minimumValue, slider.value, slider.maximumValue] == [200, 250, 400])
        let segments: UISegmentedControl = try show(
            "segmentedControl", "selectedSegmentIndex='1'",
            "<segments><segment title='A'/><segment title='B'/></segments>")
        #expect(segments.titleForSegment(at: segments.selectedSegmentIndex) == "B")
    }

    @Test func `an unknown view is a placeholder with a warning, and its subviews are laid out`() throws {
        let inner =
            "<subviews>\(Stored.view("pin"))</subviews><constraints>\(Stored.pin("pin", to: "map"))</constraints>"
        let scene = try ShownScene(
            Stored.controller(
                "screen", Stored.view("map", "sceneKitView", "", inner), Stored.pin("map", to: "screen-safe")))
        #expect(scene["map"]?.reportedClassName == "SCNView")
        #expect(scene["pin"]?.frame.size == CGSize(width: 375, height: 734))
        #expect(
            scene.warnings == [
                "/app/Main.storyboard:2: SCNView is not supported yet; sceneKitView (map) is a placeholder"
            ]
        )
    }

    @Test func `a custom class is reported by its name`() throws {
        let label: UILabel = try show("label", "customClass='PriceLabel'")
        #expect(label.reportedClassName == "PriceLabel")
    }

    @Test func `a button with a configuration shows its title, and not the one that Xcode left behind`() throws {
        let button: UIButton = try show(
            "button", "", "<state key='normal' title='Button'/><buttonConfiguration key='configuration' title='Set'/>")
        #expect(button.titleLabel?.text == "Set")
    }

    @Test func `a symbol is laid out by its line, so its frame is lower than its constraint`() throws {
        let xml = Stored.controller(
            "screen",
            Stored.view(
                "it", "imageView", "image='heart' catalog='system'",
                "<constraints><constraint firstAttribute='height' constant='28' id='high'/></constraints>"),
            Stored.corner("it"))
        // Xcode stores 25.5 for such a view on a 2x screen.
        #expect(abs(try #require(try ShownScene(xml, device: "iphone-11")["it"]).frame.height - 25.5) <= 1)
    }

    @Test func `any scroll view has its stored way to put the keyboard away`() throws {
        let view: UIScrollView = try show("scrollView", "keyboardDismissMode='onDrag'")
        #expect(view.keyboardDismissMode == .onDrag)
    }
}
