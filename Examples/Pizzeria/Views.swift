import Onion
import UIKit

extension UILabel {
    /// A label that wraps, and follows Dynamic Type.
    static func wrapping(
        _ text: String?, style: UIFont.TextStyle, color: UIColor = .label, alignment: NSTextAlignment = .natural
    ) -> UILabel {
        let label = UILabel()
        label.text = text
        label.font = .preferredFont(forTextStyle: style)
        label.adjustsFontForContentSizeCategory = true
        label.textColor = color
        label.textAlignment = alignment
        label.numberOfLines = 0
        return label
    }
}

extension UIViewController {
    /// Fills the margins with a column of views.
    func showColumn(of views: [UIView]) {
        view.backgroundColor = .systemBackground
        let column = UIStackView(arrangedSubviews: views)
        column.axis = .vertical
        column.spacing = 16
        view.pin(column, to: .readableContent)
    }
}

extension UITableViewCell {
    func show(_ text: String, detail: String, image: UIImage?) {
        var content = UIListContentConfiguration.subtitleCell()
        content.text = text
        content.secondaryText = detail
        content.secondaryTextProperties.color = .secondaryLabel
        content.image = image
        contentConfiguration = content
    }
}
