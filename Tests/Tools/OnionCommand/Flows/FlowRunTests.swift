import Foundation
import Testing

struct FlowRunTests {
    func space(_ flows: [String: String]) throws -> Workspace {
        let files = flows.map { ("flows/\($0).yaml", "appId: shop\n---\n" + $1) }
        return try Workspace(shopApp.merging(files) { $1 })
    }

    @Test func `flows tap, scroll, type, wait, relaunch and branch`() async throws {
        let space = try space([
            "browse": """
            - launchApp
            - scrollUntilVisible: {element: Item 40}
            - tapOn: item 40
            - assertVisible: Number \\d+
            - assertNotVisible: Hurry
            - assertVisible: Hurry
            - extendedWaitUntil: {visible: Sold out, timeout: 700000}
            - takeScreenshot: Detail
            - back
            - assertVisible: {text: Item 41, below: Item 40}
            - openLink: shop://cart/1
            """,
            "name": """
            - launchApp: {arguments: {name: Ada}}
            - tapOn: Account
            - assertVisible: Hello Ada
            - launchApp
            - runFlow: {file: parts/save.yaml, env: {NAME: "${WHO.toUpperCase()}"}}
            - launchApp
            - tapOn: Account
            - assertVisible: Hello GRA
            - launchApp: {clearState: true}
            - tapOn: Account
            - runFlow: {when: {visible: Hello GRA}, commands: [tapOn: Nothing]}
            - runFlow: {when: {platform: Android}, commands: [toggleAirplaneMode]}
            - assertVisible: Hello stranger
            - setOrientation: LANDSCAPE_LEFT
            """,
            "parts/save": """
            - tapOn: Account
            - tapOn: {id: name}
            - inputText: ${NAME}
            - repeat: {times: 2, commands: [eraseText: 1]}
            - tapOn: Save
            """,
        ])
        let run = try await space.onion("layout", ".", "--flow", "flows", "--env", "WHO=Grace", "--format", "json")
        #expect(run.status == 0 && run.names == ["browse/Detail", "name"], "\(run.errors)")
        #expect(run.said == ["opened shop://cart/1", "turned to 852"])
    }

    @Test func `a failed step gives its line, the nearest texts and a picture, and a crash its cause`() async throws {
        let space = try space([
            "typo": "- launchApp\n- tapOn: Acount", "crash": "- tapOn: Item 1\n- tapOn: Buy",
            "leak": "- tapOn: Item 7\n- back\n- tapOn: Item 8",
        ])
        let run = try await space.onion("check", ".", "--flow", "flows", "--device", "iphone-16", "--out", "out")
        #expect(run.status == 1)
        #expect(
            run.errors.contains(#"typo.yaml:4: tapOn: Acount: no such element is visible. The nearest are "Account""#),
            "\(run.errors)")
        #expect(run.errors.contains(/crash.yaml:4: tapOn: Buy: crashed: .*App.swift:\d+: Fatal error: no stock/))
        #expect(try space.list("out").contains("typo.iphone-16.failed.png"))
        #expect(run.output.ranges(of: "[leak]").count == 1 && run.output.contains("Detail"), "\(run.output)")
    }

    @Test func `exploring passes onboarding whose pages share their classes`() async throws {
        let space = try Workspace([
            "App.swift": """
            import UIKit
            @main class Delegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow? = UIWindow()
                func applicationDidFinishLaunching(_ application: UIApplication) {
                    window?.rootViewController = Page(0)
                    window?.makeKeyAndVisible()
                }
            }
            class Page: UIViewController {
                init(_ number: Int) {
                    super.init(nibName: nil, bundle: nil)
                    let label = UILabel(frame: CGRect(x: 20, y: 100, width: 200, height: 40))
                    label.text = "Page \\(number)"
                    let next = UIButton(type: .system, primaryAction: UIAction(title: "Next") { [unowned self] _ in
                        view.window?.rootViewController = number == 2 ? Home() : number == 0 ? Terms(1) : Page(2)
                    })
                    next.frame = label.frame.offsetBy(dx: 0, dy: 100)
                    [label, next].forEach(view.addSubview)
                }
                required init?(coder: NSCoder) { nil }
            }
            class Terms: Page {}
            class Home: UIViewController {}
            """
        ])
        let run = try await space.onion("render", ".", "--explore", "--out", "out")
        #expect(try space.list("out/flows").contains("Home.yaml"), "\(run.errors)")
    }

    @Test func `exploring finds each screen once, and each crash, with a flow that reaches it`() async throws {
        let space = try Workspace(shopApp)
        let run = try await space.onion("render", ".", "--explore", "--budget", "16", "--out", "out")
        let flows = try space.list("out/flows")
        #expect(run.status == 1 && flows.count == 4, "\(run.errors) \(flows)")
        #expect(Set(flows).isSuperset(of: ["Account.yaml", "Detail.yaml", "Crash-on-Buy.yaml"]))
        #expect(String(decoding: try space.read("out/index.html"), as: UTF8.self).contains(#"id="map""#))
        let replay = try await space.onion("layout", ".", "--flow", "out/flows/Crash-on-Buy.yaml")
        #expect(replay.status == 1 && replay.errors.contains("no stock"))
    }
}
