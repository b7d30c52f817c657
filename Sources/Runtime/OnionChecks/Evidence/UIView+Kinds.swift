import OnionSimulator
import UIKit

/// Whether a class is one of UIKit's own, and not a subclass of the app's.
func isUIKits(_ type: AnyClass) -> Bool { _typeName(type).hasPrefix("UIKit.") }

extension UIView {
    /// The view and its superviews, upwards.
    var ancestry: some Sequence<UIView> { sequence(first: self, next: \.superview) }

    var isBar: Bool { self is UIToolbar || self is UITabBar || self is UINavigationBar }

    /// Whether it is one of the controls that UIKit draws, as opposed to a view that only tracks touches.
    var isStandardControl: Bool {
        self is UIButton || self is UITextField || self is UISwitch || self is UISlider || self is UIStepper
            || self is UISegmentedControl || self is UIDatePicker
    }

    /// Whether its subviews are private to UIKit.
    var hasPrivateParts: Bool {
        isStandardControl || isBar || self is UISearchBar || self is UIPickerView || self is UITextView
            || self is UIPageControl || self is UIRefreshControl || self is UIListContentView
    }

    var isSystemPrivate: Bool {
        let name = _typeName(type(of: self))
        return name.hasPrefix("UIKit.") && !name.hasPrefix("UIKit.UI") || isManagedBar
    }

    var hasBackground: Bool { (layer.backgroundColor?.alpha ?? 0) > 0.01 }

    /// Whether it shows more than a flat colour: an image, a gradient, a blur or its own drawing.
    var drawsOwnContent: Bool {
        layer.contents != nil || layer.drawsContents || (self as? UIImageView)?.image != nil
            || self is UIVisualEffectView
            || layer is CAGradientLayer || layer is CAShapeLayer
            || layer.sublayers?.contains { !($0.delegate is UIView) } == true
    }

    /// The visible content, in the window's coordinates: a label's text, a button's title and image, or the whole of
    /// any other control.
    var ink: CGRect? {
        if let label = self as? UILabel {
            guard label.text?.allSatisfy(\.isWhitespace) == false else { return nil }
            let text = label.textRect(forBounds: bounds, limitedToNumberOfLines: label.numberOfLines)
            // A line has blank space above and below its letters.
            let height = max(text.height - label.font.lineHeight * 0.3, 0)
            return convert(
                CGRect(x: text.minX, y: bounds.midY - height / 2, width: text.width, height: height), to: nil)
        }
        guard let button = self as? UIButton else { return isStandardControl ? convert(bounds, to: nil) : nil }
        let image = button.imageView.flatMap { $0.image == nil ? nil : $0.convert($0.bounds, to: nil) }
        let parts = [button.titleLabel?.ink, image].compactMap(\.self).filter { !$0.isEmpty }
        return parts.isEmpty ? nil : parts.reduce(CGRect.null) { $0.union($1) }
    }
}

extension UIControl {
    /// Whether a touch on it would do anything.
    var hasWork: Bool { !allControlEvents.isEmpty || showsMenuAsPrimaryAction || self is UITextField }
}
