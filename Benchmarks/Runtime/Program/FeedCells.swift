import UIKit

/// A post in a feed: two pictures and seven labels, one of which wraps. Its subclasses lay it out.
class FeedCell: UIView {
    private static let image: UIImage = UIGraphicsImageRenderer(size: CGSize(width: 8, height: 8)).image { _ in }

    let avatar: UIImageView = UIImageView(image: image)
    let name: UILabel = UILabel()
    let time: UILabel = UILabel()
    let headline: UILabel = UILabel()
    let body: UILabel = UILabel()
    let picture: UIImageView = UIImageView(image: image)
    let like: UILabel = UILabel()
    let comment: UILabel = UILabel()
    let share: UILabel = UILabel()

    required init(post: Int) {
        super.init(frame: .zero)
        (name.text, time.text, headline.text) = ("Member \(post)", "\(post % 23 + 1) h", "Baker at shop \(post)")
        body.text =
            "Post \(post): " + String(repeating: "the ovens are hot until nine, ", count: post % 4 + 1) + "come!"
        body.numberOfLines = 0
        (like.text, comment.text, share.text) = ("Like", "Comment", "Share")
        [avatar, name, time, headline, body, picture, like, comment, share].forEach(addSubview)
    }

    required init?(coder: NSCoder) { nil }

    func height(forWidth width: CGFloat) -> CGFloat { 0 }
}

/// Laid out by 26 constraints, and sized as a table sizes its cells.
final class ConstrainedFeedCell: FeedCell {
    required init(post: Int) {
        super.init(post: post)
        for view in subviews { view.translatesAutoresizingMaskIntoConstraints = false }
        NSLayoutConstraint.activate([
            avatar.topAnchor.constraint(equalTo: topAnchor, constant: 12),
            avatar.leadingAnchor.constraint(equalTo: leadingAnchor, constant: 16),
            avatar.widthAnchor.constraint(equalToConstant: 48),
            avatar.heightAnchor.constraint(equalTo: avatar.widthAnchor),
            name.topAnchor.constraint(equalTo: avatar.topAnchor),
            name.leadingAnchor.constraint(equalTo: avatar.trailingAnchor, constant: 8),
            name.trailingAnchor.constraint(lessThanOrEqualTo: time.leadingAnchor, constant: -8),
            time.topAnchor.constraint(equalTo: avatar.topAnchor),
            time.trailingAnchor.constraint(equalTo: trailingAnchor, constant: -16),
            headline.topAnchor.constraint(equalTo: name.bottomAnchor, constant: 2),
            headline.leadingAnchor.constraint(equalTo: name.leadingAnchor),
            headline.trailingAnchor.constraint(lessThanOrEqualTo: time.trailingAnchor),
            body.topAnchor.constraint(equalTo: avatar.bottomAnchor, constant: 8),
            body.leadingAnchor.constraint(equalTo: avatar.leadingAnchor),
            body.trailingAnchor.constraint(equalTo: time.trailingAnchor),
            picture.topAnchor.constraint(equalTo: body.bottomAnchor, constant: 8),
            picture.leadingAnchor.constraint(equalTo: leadingAnchor),
            picture.trailingAnchor.constraint(equalTo: trailingAnchor),
            picture.heightAnchor.constraint(equalTo: picture.widthAnchor, multiplier: 1 / 3),
            like.topAnchor.constraint(equalTo: picture.bottomAnchor, constant: 8),
            like.leadingAnchor.constraint(equalTo: avatar.leadingAnchor),
            like.bottomAnchor.constraint(equalTo: bottomAnchor, constant: -12),
            comment.topAnchor.constraint(equalTo: like.topAnchor),
            comment.centerXAnchor.constraint(equalTo: centerXAnchor),
            share.topAnchor.constraint(equalTo: like.topAnchor),
            share.trailingAnchor.constraint(equalTo: time.trailingAnchor),
        ])
    }

    required init?(coder: NSCoder) { nil }

    override func height(forWidth width: CGFloat) -> CGFloat {
        systemLayoutSizeFitting(
            CGSize(width: width, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel
        ).height
    }
}

/// Laid out by hand. Each label is measured once, and each frame set once.
final class FramedFeedCell: FeedCell {
    override func height(forWidth width: CGFloat) -> CGFloat {
        let room = CGSize(width: width - 32, height: .greatestFiniteMagnitude)
        /// `share` is how far across the label `x` lies.
        func place(_ label: UILabel, x: CGFloat, share: CGFloat = 0, y: CGFloat) {
            let size = label.sizeThatFits(room)
            label.frame = CGRect(origin: CGPoint(x: x - size.width * share, y: y), size: size)
        }
        avatar.frame = CGRect(x: 16, y: 12, width: 48, height: 48)
        place(name, x: 72, y: 12)
        place(time, x: width - 16, share: 1, y: 12)
        place(headline, x: 72, y: name.frame.maxY + 2)
        body.frame = CGRect(x: 16, y: 68, width: room.width, height: body.sizeThatFits(room).height)
        picture.frame = CGRect(x: 0, y: body.frame.maxY + 8, width: width, height: width / 3)
        let actions = picture.frame.maxY + 8
        place(like, x: 16, y: actions)
        place(comment, x: width / 2, share: 0.5, y: actions)
        place(share, x: width - 16, share: 1, y: actions)
        return like.frame.maxY + 12
    }
}

extension UIScrollView {
    /// Makes a cell for each post, sizes it, and puts it below the last.
    func fill(with cell: FeedCell.Type, posts: Range<Int>) {
        var bottom: CGFloat = 0
        for post in posts {
            let cell = cell.init(post: post)
            cell.frame = CGRect(x: 0, y: bottom, width: bounds.width, height: cell.height(forWidth: bounds.width))
            addSubview(cell)
            bottom = cell.frame.maxY
        }
        contentSize = CGSize(width: bounds.width, height: bottom)
    }
}
