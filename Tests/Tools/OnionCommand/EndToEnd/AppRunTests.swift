import Foundation
import Testing

struct AppRunTests {
    static let examples = URL(fileURLWithPath: #filePath).appending(path: "../../../../../Examples").standardized.path

    /// The frames of the pictures, labels and buttons under a view, in its superview's coordinates.
    func frames(under view: [String: Any], from origin: [Double] = [0, 0]) -> [[Double]] {
        let own = view["frame"] as? [Double] ?? [0, 0, 0, 0]
        let frame = [origin[0] + own[0], origin[1] + own[1], own[2], own[3]]
        if ["UIImageView", "UILabel", "UIButton"].contains(view["class"] as? String) {
            return [frame.map { ($0 * 3).rounded() }]
        }
        return (view["subviews"] as? [[String: Any]] ?? []).flatMap { frames(under: $0, from: frame) }
    }

    @Test func `the three forms of Holiday hours have the same frames`() async throws {
        func layout(_ folder: String, _ flag: String, _ value: String, _ second: String = "newMenu()") async throws
            -> [[[Double]]]
        {
            let run = try await Workspace().onion(
                "layout", "\(Self.examples)/\(folder)", flag, value, flag, second, "--device",
                "iphone-se-1,iphone-8-plus,iphone-x",
                "--format", "json")
            #expect(run.status == 0 && !run.errors.contains("warning"), "\(run.errors)")
            return run.screens.map { frames(under: $0["root"] as? [String: Any] ?? [:]) }
        }
        let code = try await layout("HolidayHours", "--screen", "holidayHours()")
        let hours = Array(code.prefix(3))
        // A picture, two labels, "Done" and the close button, for two contents on three phones.
        #expect(code.map(\.count) == [5, 5, 5, 5, 5, 5])
        #expect(try await layout("HolidayHoursInManyStoryboards", "--screen", "holidayHours()") == code)
        #expect(
            try await layout("HolidayHoursInOneStoryboard", "--scene", "HolidayHours", "modal") == hours + hours)
    }

    @Test func `an Xcode project is launched with its framework, its bundle and its language`() async throws {
        let space = try Workspace.pizzeria()
        try space.write(
            "public final class Oven { public init() {}; public let heat = 450 }", to: "Kit/Deep/Oven.swift")
        try space.write(#""hi" = "Hallo";"#, to: "Kit/de.lproj/Localizable.strings")
        try space.write(
            "<plist><dict><key>CFBundleLocalizations</key><array><string>de</string></array></dict></plist>",
            to: "App/Info.plist")
        try space.write(
            """
            import Kit
            import UIKit

            @UIApplicationMain class AppDelegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow?
            }

            class Home: UIViewController {
                override func viewDidLoad() {
                    precondition(!UserDefaults.standard.bool(forKey: "seen"))
                    UserDefaults.standard.set(true, forKey: "seen")
                    UserDefaults.standard.synchronize()
                    let art = Bundle(for: Oven.self).path(forResource: "Main", ofType: "storyboard") != nil
                    view.accessibilityIdentifier = "\\(NSLocalizedString("hi", comment: "")) \\(Oven().heat) \\(art)"
                }
            }
            """, to: "App/AppDelegate.swift")
        let before = try FileManager.default.subpathsOfDirectory(atPath: space.folder.path)
        let run = try await space.onion("layout", ".", "--language", "de", "--jobs", "1", "--format", "json")
        #expect(run.status == 0 && run.names == ["Pizza App", "Main"], "\(run.errors)")
        #expect(run.root["identifier"] as? String == "Hallo 450 true")
        #expect(try FileManager.default.subpathsOfDirectory(atPath: space.folder.path) == before)
    }
}
