@_spi(OnionRuntime) import OnionFoundation
import OnionTesting
import Testing
import UIKit

@MainActor
struct MemberTableTests {
    final class Log: @unchecked Sendable {
        var values: [String] = []
    }

    final class Observer: NSObject {
        var keys: [String] = []

        static let registered: Void = SelectorRegistry.register(
            "observeValueForKeyPath:of:change:context:", for: Observer.self
        ) { observer, arguments in observer.keys.append(arguments.value(0)) }
    }

    let phone = TestDevice("iphone-14")

    static var samples: [NSObject] {
        [
            UIView(), UILabel(), UIImageView(), UIButton(), UISwitch(), UISlider(), UIStepper(), UISegmentedControl(),
            UIPageControl(), UIProgressView(), UIActivityIndicatorView(style: .medium), UIScrollView(), UIStackView(),
            UITableView(), UITableViewCell(), UICollectionViewCell(), UICollectionViewFlowLayout(), UITextField(),
            UITextView(), UISearchBar(), UIDatePicker(), UINavigationBar(), UITabBar(), UIToolbar(), UIBarButtonItem(),
            UITabBarItem(), UINavigationItem(), UINavigationBarAppearance(), UIViewController(),
            UINavigationController(), UIPanGestureRecognizer(), CALayer(), CAShapeLayer(), CABasicAnimation(),
        ]
    }

    @Test func `every property that can be set takes its own value by key, and its observer hears of that`() {
        phone.show(UIViewController())
        _ = Observer.registered
        _ = RuntimeLog.capture {
            for object in Self.samples {
                let keys = Set(MemberTable.members(of: type(of: object)).filter { $0.set != nil }.map(\.key))
                #expect(keys.count > 3, "\(type(of: object))")
                for key in keys.sorted() {
                    let (observer, value) = (Observer(), object.value(forKey: key))
                    object.addObserver(observer, forKeyPath: key, context: nil)
                    object.setValue(value, forKey: key)
                    object.removeObserver(observer, forKeyPath: key)
                    #expect(observer.keys.contains(key), "\(type(of: object)).\(key)")
                }
            }
        }
    }

    @Test func `keys read and set as in Cocoa`() {
        let label = UILabel(frame: CGRect(x: 1, y: 2, width: 3, height: 4))
        label.setValue("Quince", forKey: "text")
        label.setValue(1, forKey: "hidden")
        label.setValue(NSNumber(value: 2), forKey: "textAlignment")
        label.setValue(6, forKeyPath: "layer.cornerRadius")
        label.setValue(NSValue(cgPoint: CGPoint(x: 10, y: 20)), forKey: "center")
        #expect(label.text == "Quince" && label.isHidden && label.textAlignment == .right)
        #expect(label.layer.cornerRadius == 6 && label.center == CGPoint(x: 10, y: 20))
        #expect(label.value(forKey: "textAlignment") as? Int == 2)
        #expect(label.value(forKey: "alpha") as? Double == 1 && label.value(forKey: "alpha") as? CGFloat == 1)
        #expect(label.value(forKey: "isHidden") as? Bool == true)
        #expect((label.value(forKey: "bounds") as? NSValue)?.cgRectValue == CGRect(x: 0, y: 0, width: 3, height: 4))
        #expect(label.value(forKey: "superview") == nil)
    }

    @Test func `stored, computed, inherited and overridden properties are observed once for each change`() {
        class Caption: UILabel {
            override var text: String? { didSet {} }
        }
        let (label, window, log) = (Caption(), UIWindow(), Log())
        var tokens: [NSKeyValueObservation] = []
        let warnings = RuntimeLog.capture {
            tokens = [
                label.observe(\.text, options: [.old, .new]) { log.values.append("\($1.oldValue!!) \($1.newValue!!)") },
                label.observe(\.bounds, options: .new) { log.values.append("\($1.newValue!.width)") },
                label.observe(\.tag) { _, _ in log.values.append("tag") },
                window.observe(\.isHidden) { _, _ in log.values.append("hidden") },
            ]
            tokens[0].invalidate()
            label.text = "Pear"
            tokens[0] = label.observe(\.text, options: [.old, .new]) {
                log.values.append("\($1.oldValue!!) \($1.newValue!!)")
            }
        }
        label.text = "Fig"
        label.bounds.size.width = 9
        label.tag = 1
        window.isHidden = true
        #expect(log.values == ["Pear Fig", "9.0", "tag", "hidden"] && warnings.isEmpty)
    }

    @Test func `a property that only UIKit sets is observed too`() {
        let (screen, tap, log) = (phone.show(UIViewController()), UITapGestureRecognizer(), Log())
        screen.view.addGestureRecognizer(tap)
        let token = UIScreen.main.observe(\.traitCollection) { _, _ in log.values.append("traits") }
        let other = tap.observe(\.state, options: .new) { _, change in log.values.append("\(change.newValue!)") }
        phone.tap(screen.view)
        phone.style = .dark
        #expect(log.values.first == "ended" && log.values.last == "traits")
        withExtendedLifetime([token, other]) {}
    }
}
