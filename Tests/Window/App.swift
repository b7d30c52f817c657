import UIKit

/// An app that asks a question from a task, once it is running.
@main
final class AppDelegate: UIResponder, UIApplicationDelegate {
    var window: UIWindow?

    func application(
        _ application: UIApplication, didFinishLaunchingWithOptions options: [UIApplication.LaunchOptionsKey: Any]?
    ) -> Bool {
        let root = UIViewController()
        window = UIWindow(frame: UIScreen.main.bounds)
        window?.rootViewController = root
        window?.makeKeyAndVisible()
        Task {
            try await Task.sleep(nanoseconds: 100_000_000)
            let alert = UIAlertController(title: "Hungry?", message: nil, preferredStyle: .alert)
            alert.addAction(UIAlertAction(title: "Order", style: .default) { _ in root.view.backgroundColor = .blue })
            root.present(alert, animated: true)
        }
        return true
    }
}
