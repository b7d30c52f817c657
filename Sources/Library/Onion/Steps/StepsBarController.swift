import UIKit

/// The bar above a sequence of steps: the back button and the progress.
final class StepsBarController: UIViewController {
    private static let height: CGFloat = 44

    let backButton: UIButton = {
        let button = UIButton(type: .system)
        button.setImage(UIImage(systemName: "chevron.backward"), for: .normal)
        button.accessibilityLabel = "Back"
        return button
    }()
    let progressView: UIProgressView = UIProgressView(progressViewStyle: .default)

    override func loadView() { view = .makeRootView() }

    override func viewDidLoad() {
        super.viewDidLoad()
        preferredContentSize.height = Self.height
        view.pin(backButton, to: .safeArea, edges: .leading)
        let gap = NSDirectionalEdgeInsets(top: 0, leading: Self.height + 8, bottom: 0, trailing: Self.height + 8)
        view.pin(progressView, to: .safeArea, edges: [.leading, .trailing], insets: gap)
        NSLayoutConstraint.activate([
            backButton.widthAnchor.constraint(equalToConstant: Self.height),
            backButton.heightAnchor.constraint(equalToConstant: Self.height),
            backButton.centerYAnchor.constraint(equalTo: view.centerYAnchor),
            progressView.centerYAnchor.constraint(equalTo: view.centerYAnchor),
        ])
    }
}
