import UIKit

/// A button that counts its taps, above a feed. The test kit and a flow both tap it.
final class TappedScreen: UIViewController {
    let button: UIButton = UIButton(type: .system)
    private let list: UIScrollView = UIScrollView()
    private var count: Int = 0

    override func viewDidLoad() {
        view.backgroundColor = .systemBackground
        button.accessibilityIdentifier = "add"
        button.frame = CGRect(x: 0, y: 60, width: view.bounds.width, height: 44)
        button.setTitle("0 orders", for: .normal)
        button.addAction(UIAction { [unowned self] _ in add() }, for: .touchUpInside)
        list.frame = view.bounds.divided(atDistance: 104, from: .minYEdge).remainder
        view.addSubview(button)
        view.addSubview(list)
        list.fill(with: ConstrainedFeedCell.self, posts: 0..<5)
    }

    private func add() {
        count += 1
        button.setTitle("\(count) orders", for: .normal)
    }
}
