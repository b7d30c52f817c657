import OnionTesting
import UIKit

/// Changes one constant among views that share only their superview, and lays out after each change.
@MainActor
enum ConstantBenchmark {
    private static let changes: Int = 1000

    static func run() {
        let device = TestDevice()
        let screen = device.show(UIViewController())
        for count in [100, 10_000] {
            let (box, moved, inset) = makeViews(count, in: screen.view)
            let change = {
                for step in 1...changes {
                    inset.constant = CGFloat(step % 50 + 7)
                    box.layoutIfNeeded()
                }
            }
            race(rounds: 20, [("\(count)", { change })])
            if moved.frame.minX != inset.constant { fail("The view did not follow its constraint.") }
            box.removeFromSuperview()
        }
    }

    private static func makeViews(_ count: Int, in parent: UIView) -> (UIView, UIView, NSLayoutConstraint) {
        let box = UIView(frame: parent.bounds)
        parent.addSubview(box)
        let insets = (0..<count).map { index in
            let view = UIView()
            view.translatesAutoresizingMaskIntoConstraints = false
            box.addSubview(view)
            let inset = view.leadingAnchor.constraint(equalTo: box.leadingAnchor, constant: 16)
            NSLayoutConstraint.activate([
                inset, view.trailingAnchor.constraint(equalTo: box.trailingAnchor, constant: -16),
                view.topAnchor.constraint(equalTo: box.topAnchor, constant: CGFloat(30 * index)),
                view.heightAnchor.constraint(equalToConstant: 20),
            ])
            return inset
        }
        box.layoutIfNeeded()
        return (box, box.subviews[count / 2], insets[count / 2])
    }
}
