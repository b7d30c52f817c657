import OnionDocuments
import Testing
import UIKit

/// A scene of a small storyboard, shown on a device.
@MainActor
struct ShownScene {
    let controller: UIViewController
    let root: UIView
    let warnings: [String]

    /// Shows the scene `id` of a storyboard whose `objects` each make a scene. Without a device it is on the canvas.
    init(
        _ objects: String..., id: String = "screen", device: String? = "iphone-x", tools: Int = 22505,
        header: String = "<device id='retina5_9'/>", margins: UIEdgeInsets? = nil
    ) throws {
        let scenes = objects.map { "<scene><objects>\($0)</objects></scene>" }.joined()
        let xml = "<document toolsVersion='\(tools)'>\(header)<scenes>\(scenes)</scenes></document>"
        let document = try InterfaceDocument(xml: xml, url: URL(fileURLWithPath: "/app/Main.storyboard"))
        let loader = SceneLoader(
            document: document, scene: try #require(document.scene(matching: id)),
            options: SceneLoader.Options(canvas: device == nil, margins: margins))
        let configuration = try device.map { DeviceConfiguration(device: try #require(Device.named($0))) }
        var window: UIWindow?
        warnings = try RuntimeLog.capture {
            window = try Simulator.launch(configuration ?? loader.canvasConfiguration) { try loader.makeController() }
        }
        controller = try #require(window?.rootViewController)
        root = loader.rootView(in: controller)
    }

    /// The view with an object id, if it is in the hierarchy.
    subscript(id: String) -> UIView? {
        var pending = [root]
        while let view = pending.popLast() {
            if view.documentID == id { return view }
            pending += view.subviews
        }
        return nil
    }

    func rotate(to orientation: Device.Orientation) {
        var configuration = Simulator.configuration
        configuration.orientation = orientation
        Simulator.apply(configuration)
        Simulator.settle()
    }
}

/// Writes the XML that Interface Builder would.
enum Stored {
    /// A controller `id` whose view is `id-view`, with the safe area guide `id-safe`.
    static func controller(_ id: String = "screen", _ subviews: String, _ constraints: String..., extra: String = "")
        -> String
    {
        """
        <viewController id='\(id)'><view key='view' id='\(id)-view'>\(frame(0, 0, 375, 812))
        <viewLayoutGuide key='safeArea' id='\(id)-safe'/><subviews>\(subviews)</subviews>
        <constraints>\(constraints.joined())</constraints>\(extra)</view></viewController>
        """
    }

    /// A view that constraints place.
    static func view(_ id: String, _ kind: String = "view", _ attributes: String = "", _ content: String = "") -> String
    {
        "<\(kind) id='\(id)' contentMode='scaleToFill' translatesAutoresizingMaskIntoConstraints='NO' \(attributes)>"
            + "\(content)</\(kind)>"
    }

    static func frame(_ x: Double, _ y: Double, _ width: Double, _ height: Double) -> String {
        "<rect key='frame' x='\(x)' y='\(y)' width='\(width)' height='\(height)'/>"
    }

    /// A constraint between anchors written as `item.attribute`.
    static func tie(
        _ first: String, _ second: String? = nil, _ constant: Double = 0, _ attributes: String = "",
        content: String = ""
    ) -> String {
        func anchor(_ side: String, _ text: String) -> String {
            let parts = text.split(separator: ".")
            return "\(side)Item='\(parts[0])' \(side)Attribute='\(parts[1])'"
        }
        return "<constraint \(anchor("first", first)) \(second.map { anchor("second", $0) } ?? "") "
            + "constant='\(constant)' \(attributes)>\(content)</constraint>"
    }

    static func pin(_ id: String, to other: String, _ edges: [String] = ["top", "leading", "bottom", "trailing"])
        -> String
    {
        edges.map { tie("\(id).\($0)", "\(other).\($0)") }.joined()
    }

    /// Puts a view at the origin of the controller's view, and leaves its size to it.
    static func corner(_ id: String) -> String { pin(id, to: "screen-view", ["top", "leading"]) }

    static func embed(_ destination: String) -> String {
        "<connections><segue kind='embed' destination='\(destination)'/></connections>"
    }
}
