import OnionLayout
import UIKit

public final class GreetingViewController: UIViewController {
    private let button: UIButton = UIButton(type: .system)

    public override func viewDidLoad() {
        super.viewDidLoad()
        button.setTitle("Greet", for: .normal)
        button.addTarget(self, action: #selector(greet), for: .touchUpInside)
        view.addSubview(button)
        constrain(button, view.safeAreaLayoutGuide) { button, safe in
            button.top == safe.top + 10
            button.leading == safe.leading + 20
            button.width == 100
            button.height == 50
        }
    }

    @objc private func greet() {
        button.setTitle("Hello", for: .normal)
    }
}
