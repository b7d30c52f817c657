import OnionTesting
import UIKit

/// What a user's test does, on a feed of 20 posts in a navigation controller.
@MainActor
enum TestKitBenchmark {
    private final class Feed: UIViewController {
        override func viewDidLoad() {
            title = "Feed"
            let list = UIScrollView(frame: view.bounds)
            list.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            list.backgroundColor = .systemBackground
            view.addSubview(list)
            list.fill(with: ConstrainedFeedCell.self, posts: 0..<20)
        }
    }

    static func run() {
        func start() -> TestDevice {
            let device = TestDevice()
            _ = device.show(UINavigationController(rootViewController: Feed()))
            return device
        }
        func step(_ name: String, _ body: @escaping @MainActor (TestDevice) -> Void) -> Contender {
            let prepare: @MainActor () -> () -> Void = {
                let device = start()
                return { body(device) }
            }
            return (name, prepare)
        }
        race(
            rounds: 5,
            [
                step("start a device and show it") { _ in _ = start() },
                step("rotate") { $0.rotate(to: .landscape) },
                step("drag") { $0.drag(from: CGPoint(x: 200, y: 600), by: CGVector(dx: 0, dy: -300)) },
                step("screenshot") { _ = $0.screenshot() },
            ])
    }
}
