import UIKit

// These set the view's own priorities, at once. They are no part of the block's group.
extension ItemProxy where Item: UIView {
    /// How strongly the view resists being wider than its intrinsic size.
    public var horizontalHugging: UILayoutPriority {
        get { typedItem.contentHuggingPriority(for: .horizontal) }
        set { typedItem.setContentHuggingPriority(newValue, for: .horizontal) }
    }

    /// How strongly the view resists being taller than its intrinsic size.
    public var verticalHugging: UILayoutPriority {
        get { typedItem.contentHuggingPriority(for: .vertical) }
        set { typedItem.setContentHuggingPriority(newValue, for: .vertical) }
    }

    /// How strongly the view resists being narrower than its intrinsic size.
    public var horizontalCompressionResistance: UILayoutPriority {
        get { typedItem.contentCompressionResistancePriority(for: .horizontal) }
        set { typedItem.setContentCompressionResistancePriority(newValue, for: .horizontal) }
    }

    /// How strongly the view resists being shorter than its intrinsic size.
    public var verticalCompressionResistance: UILayoutPriority {
        get { typedItem.contentCompressionResistancePriority(for: .vertical) }
        set { typedItem.setContentCompressionResistancePriority(newValue, for: .vertical) }
    }
}
