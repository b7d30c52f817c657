import OnionTesting
import TestSupport
import Testing

@testable import OnionSimulator
@testable import UIKit

@MainActor
struct LiveScreenTests {
    private let square = CGRect(x: 100, y: 200, width: 50, height: 50)

    @Test func `an animated image view is drawn again once for each image`() {
        LivePhone.use { phone in
            let view = UIImageView()
            view.animationImages = ["star", "heart"].compactMap { UIImage(systemName: $0) }
            view.animationDuration = 1
            view.startAnimating()
            phone.add(view, at: square)
            #expect((0..<11).count { _ in !phone.redraw(after: 0.2).isEmpty } == 4)
        }
    }

    @Test func `a screen that has not changed is not drawn`() {
        LivePhone.use { phone in
            phone.add(UISwitch(), at: square)
            #expect(phone.redraw(after: 1).isEmpty)
        }
    }

    @Test func `a view that moves has its old and its new place drawn, with a pixel to spare`() {
        LivePhone.use { phone in
            phone.add(UIView(), at: square).frame.origin.y = 400
            let old = square.insetBy(dx: -1, dy: -1)
            #expect(phone.redraw() == [old, old.offsetBy(dx: 0, dy: 200)])
        }
    }

    @Test func `a change that its parent clips away draws nothing`() {
        LivePhone.use { phone in
            let (parent, child) = (UIView(), UIView(frame: CGRect(x: 100, y: 0, width: 10, height: 10)))
            parent.clipsToBounds = true
            parent.addSubview(child)
            phone.add(parent, at: square)
            child.backgroundColor = .red
            #expect(phone.redraw().isEmpty)
        }
    }

    @Test func `after any change to layers, the kept picture is what a fresh one would be`() {
        let image = UIGraphicsImageRenderer(size: square.size).image { _ in
            UIRectFill(CGRect(x: 0, y: 0, width: 9, height: 9))
        }
        let changes: [(CALayer, CGFloat) -> Void] = [
            { $0.position.x += $1 * 60 - 30 }, { $0.bounds.origin.y = $1 * 30 }, { $0.opacity = Float($1) },
            { $0.isHidden = $1 < 0.3 }, { $0.cornerRadius = $1 * 20 }, { $0.masksToBounds = $1 < 0.5 },
            { $0.borderWidth = $1 * 5 }, { $0.zPosition = $1 }, { $0.setAffineTransform(.init(rotationAngle: $1)) },
            { $0.backgroundColor = CGColor(red: $1, green: 0, blue: 1, alpha: 1) }, { $0.shadowOpacity = Float($1) },
            { $0.contents = $1 < 0.5 ? image.cgImage : nil }, { $0.backdropBlur = $1 < 0.5 ? 4 : 0 },
            { $0.sublayerTransform = CATransform3DMakeScale(1 + $1, 1, 1) },
            { layer, _ in layer.superlayer?.addSublayer(layer) },
            {
                ($0 as? CAShapeLayer)?.path = CGPath(
                    ellipseIn: CGRect(x: 0, y: 0, width: $1 * 150, height: 20), transform: nil)
            },
            { ($0 as? CAGradientLayer)?.colors = [CGColor(gray: $1, alpha: 1), CGColor(gray: 0, alpha: 0)] },
        ]
        LivePhone.use { phone in
            let layers = [CALayer(), CAShapeLayer(), CAGradientLayer(), CALayer(), CAShapeLayer(), CALayer()]
            for (index, layer) in layers.enumerated() {
                layer.frame = CGRect(x: 30, y: index < 2 ? 200 + 40 * index : 20, width: 80, height: 60)
                layer.backgroundColor = CGColor(red: 1, green: CGFloat(index) / 6, blue: 0, alpha: 0.8)
                if index == 5 {
                    layers[3].mask = layer
                } else {
                    (index < 2 ? phone.controller.view.layer : layers[index - 2]).addSublayer(layer)
                }
            }
            var dice = Dice(state: 7)
            func random(_ count: Int) -> Int { dice.roll(count) }
            for step in 0..<120 {
                changes[random(changes.count)](layers[random(layers.count)], CGFloat(random(100)) / 100)
                phone.device.advance(by: 0.1)
                #expect(phone.stalePixels == 0, "step \(step)")
            }
        }
    }

    @Test func `views that draw themselves are drawn again when their looks change`() {
        LivePhone.use { phone in
            let views: [UIView] = [
                UILabel(), UIImageView(image: UIImage(systemName: "star.fill")), UIStepper(), UIPageControl(),
                UISegmentedControl(items: ["A", "B"]), UISwitch(), UISlider(), UIButton(type: .system),
            ]
            for (index, view) in views.enumerated() {
                phone.add(view, at: CGRect(x: 20, y: 100 + 60 * index, width: 150, height: 32))
            }
            let (label, pages) = (views[0] as! UILabel, views[3] as! UIPageControl)
            let changes: [() -> Void] = [
                { label.text = "Text" }, { label.isEnabled = false }, { label.shadowColor = .red },
                { pages.numberOfPages = 3 }, { pages.pageIndicatorTintColor = .red }, { pages.currentPage = 1 },
                { (views[2] as! UIStepper).value = 1 }, { (views[2] as! UIStepper).maximumValue = 1 },
                { (views[4] as! UISegmentedControl).selectedSegmentIndex = 1 },
                { (views[4] as! UISegmentedControl).setTitle("C", forSegmentAt: 0) },
                { (views[4] as! UISegmentedControl).setEnabled(false, forSegmentAt: 0) },
                { (views[5] as! UISwitch).isOn = true }, { (views[6] as! UISlider).value = 0.5 },
                { (views[7] as! UIButton).setTitle("Go", for: .normal) }, { phone.controller.view.tintColor = .red },
                { for case let control as UIControl in views { control.isEnabled = false } },
                { phone.controller.overrideUserInterfaceStyle = .dark },
            ]
            for (step, change) in changes.enumerated() {
                change()
                #expect(phone.stalePixels == 0, "step \(step)")
            }
        }
    }

    @Test func `a spinner turns ten times a second, and only it is drawn`() {
        LivePhone.use { phone in
            let spinner = phone.add(UIActivityIndicatorView(), at: square)
            spinner.startAnimating()
            phone.redraw()
            let frames = (0..<60).map { _ in phone.redraw(after: 1.0 / 60) }.filter { !$0.isEmpty }
            #expect((9...11).contains(frames.count))
            #expect(frames.allSatisfy { $0 == [square.insetBy(dx: -1, dy: -1)] })
            spinner.stopAnimating()
            phone.redraw()
            #expect(phone.redraw(after: 1).isEmpty)
        }
    }

    @Test func `a caret blinks once a second while its field is edited`() {
        LivePhone.use { phone in
            let field = phone.add(UITextField(), at: square)
            phone.click(at: CGPoint(x: square.midX, y: square.midY))
            phone.redraw(after: 0.3)
            let frames = (0..<20).map { _ in phone.redraw(after: 0.1) }.filter { !$0.isEmpty }
            #expect(frames.count == 4)
            #expect(frames.joined().allSatisfy { $0.width <= 5 })
            field.resignFirstResponder()
            phone.redraw()
            phone.redraw(after: 1)
            #expect(phone.redraw(after: 0.5).isEmpty)
        }
    }

    @Test func `the inspector lists children and presented controllers, and gives the figures of the chosen one`() {
        LivePhone.use { phone in
            let (inspector, content) = (phone.screen.inspector, UIViewController())
            let navigation = UINavigationController(rootViewController: content)
            navigation.modalPresentationStyle = .fullScreen
            phone.controller.present(navigation, animated: false)
            phone.device.settle()
            #expect(inspector.rows.map(\.depth) == [0, 1, 2])
            #expect(inspector.rows.map(\.isPresented) == [false, true, false])
            #expect(inspector.rows.map(\.isOnScreen) == [false, true, true])
            inspector.choose(row: 2)
            let figures = ["Frame: 0, 0, 375, 812", "Safe area: 88, 0, 34, 0", "Margins: 88, 16, 34, 16"]
            #expect(Array(inspector.details.dropFirst()) == figures)
        }
    }

    @Test func `a constraint is outlined as the distance that it sets`() {
        LivePhone.use { phone in
            let view = phone.add(UIView(), at: square)
            let gap = view.topAnchor.constraint(
                equalTo: phone.controller.view.safeAreaLayoutGuide.topAnchor, constant: 156)
            gap.isActive = true
            phone.redraw()
            let line = ViewOutline(view, constraints: [gap]).lines.first
            #expect(line?.start == CGPoint(x: 125, y: 200))
            #expect(line?.end == CGPoint(x: 125, y: 44))
        }
    }

    @Test func `a window that is smaller than the device's screen is drawn whole`() {
        var configuration = DeviceConfiguration(device: Device.named("iphone-x")!)
        configuration.size = CGSize(width: 200, height: 300)
        _ = Simulator.launch(configuration) { UIViewController() }
        #expect(LiveScreen().redraw(scale: 1) == [CGRect(x: 0, y: 0, width: 200, height: 300)])
    }
}
