import OnionLayout
import UIKit

/// One page of the offers. Its preferred height reaches the table's row through the pager.
final class OfferCardViewController: UIViewController {
    private let offer: Offer

    init(offer: Offer) {
        self.offer = offer
        super.init(nibName: nil, bundle: nil)
        preferredContentSize.height = UIFontMetrics.default.scaledValue(for: 88)
    }

    @available(*, unavailable)
    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        let card = UIView()
        card.backgroundColor = offer.color
        card.layer.cornerRadius = 12
        let label = UILabel.wrapping(offer.text, style: .headline, color: .black, alignment: .center)
        view.addSubview(card)
        card.addSubview(label)
        constrain(card, label) { card, label in
            card.horizontalEdges == card.superview.margins.horizontalEdges
            card.verticalEdges == card.superview.verticalEdges.inset(by: 12)
            label.edges == card.edges.inset(by: 8)
        }
    }
}
