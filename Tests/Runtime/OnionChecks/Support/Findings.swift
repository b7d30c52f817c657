import OnionChecks
import UIKit

/// The findings of a screen that is shown, used and taken down.
@MainActor
func findings<Root: UIViewController>(
    on device: String = "iphone-x", orientation: Device.Orientation = .portrait,
    circumstances: CheckContext = CheckContext(), of make: () -> Root, then use: (Root) -> Void = { _ in }
) -> [Finding] {
    var configuration = DeviceConfiguration(device: Device.named(device) ?? .standard)
    configuration.orientation = orientation
    Simulator.start(configuration)
    let checker = Checker(circumstances)
    _ = RuntimeLog.capture {
        do {
            let root = make()
            let window = Simulator.show(root)
            use(root)
            Simulator.settle()
            checker.inspect(window)
        }
        Simulator.shutDown()
    }
    return checker.stop()
}

extension [Finding] {
    var rules: [String] { map(\.rule) }
}
