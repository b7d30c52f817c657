import Foundation
import Testing

struct QueuedWorkTests {
    private static let source = """
        import UIKit

        class Steps: UIViewController {
            func note(_ step: String) { view.accessibilityIdentifier = (view.accessibilityIdentifier ?? "") + step }
        }
        class Chain: Steps {
            override func viewDidLoad() {
                DispatchQueue.main.async {
                    self.note("a")
                    Task {
                        self.note("b")
                        let sum = await Task.detached { (0..<300_000).reduce(0, +) }.value
                        self.note(sum > 0 ? "c" : "")
                        DispatchQueue.global().async {
                            DispatchQueue(label: "next").async { OperationQueue.main.addOperation { self.animate() } }
                        }
                    }
                }
            }
            func animate() {
                UIView.animate(withDuration: 1, animations: { self.view.alpha = 0.9 }) { _ in
                    DispatchQueue.main.asyncAfter(deadline: .now()) { self.note("d") }
                }
            }
        }
        class Delays: Steps {
            override func viewDidLoad() {
                note("start")
                DispatchQueue.main.asyncAfter(deadline: .now() + 0.1) { self.note(" late") }
                DispatchQueue.global().asyncAfter(wallDeadline: .now() + 0.1) { DispatchQueue.main.async { self.note(" late") } }
                Timer.scheduledTimer(withTimeInterval: 0.1, repeats: false) { _ in self.note(" late") }
                Task { try await Task.sleep(nanoseconds: 100_000_000); note(" late") }
                Task { try await Task.sleep(for: .milliseconds(100)); note(" late") }
                // As on a slow machine, the delays are over before the screen is looked at.
                Task { DispatchQueue.main.async { usleep(300_000) } }
            }
        }
        class Endless: Steps {
            override func viewDidLoad() { note("start"); again() }
            func again() { DispatchQueue.main.async { [weak self] in self?.again() } }
        }
        class Pinned: UIViewController {
            override func viewDidLoad() { addBox() }
            override func viewWillTransition(to size: CGSize, with coordinator: UIViewControllerTransitionCoordinator) {
                super.viewWillTransition(to: size, with: coordinator)
                addBox()
            }
            func addBox() {
                let box = UISwitch()
                box.translatesAutoresizingMaskIntoConstraints = false
                view.addSubview(box)
                Task {
                    box.centerXAnchor.constraint(equalTo: view.centerXAnchor).isActive = true
                    box.topAnchor.constraint(equalTo: view.topAnchor, constant: 100 * CGFloat(view.subviews.count)).isActive = true
                }
            }
        }
        """

    @Test func `queued work is run before a screen is looked at, and delayed work is not`() async throws {
        let space = try Workspace(["A.swift": Self.source])
        func run(_ command: String, on device: String) async throws -> Workspace.Run {
            try await space.onion(
                command, "A.swift", "--screen", "Chain()", "--screen", "Delays()", "--screen", "Endless()", "--screen",
                "Pinned()", "--format", "json", "--device", device)
        }
        let layout = try await run("layout", on: "iphone-x")
        let steps = layout.screens.map { ($0["root"] as? [String: Any])?["identifier"] as? String }
        #expect(layout.status == 0 && steps == ["abcd", "start", "start", nil], "\(layout.errors)")
        // A tablet is judged after its rotation too.
        let check = try await run("check", on: "ipad-10")
        #expect(!check.output.contains("ambiguous") && check.errors.contains("in 4 screens"), "\(check.errors)")
    }

    @Test func `an app may give its window a root from a task`() async throws {
        let source = """
            import UIKit
            @main class Delegate: UIResponder, UIApplicationDelegate {
                var window: UIWindow?
                func applicationDidBecomeActive(_ application: UIApplication) {
                    Task {
                        window = UIWindow()
                        window?.rootViewController = UITableViewController()
                        window?.makeKeyAndVisible()
                    }
                }
            }
            """
        let run = try await Workspace(["A.swift": source]).onion("layout", ".", "--format", "json")
        #expect(run.status == 0 && run.root["controller"] as? String == "UITableViewController", "\(run.errors)")
    }
}
