import OnionTesting
import SwiftUI
import Testing

/// A view on an iPhone 14, which is 390 × 844 with a safe area of 47 and 34.
@MainActor
struct Hosted {
    let phone = TestDevice("iphone-14")
    let controller: UIViewController

    init(@ViewBuilder _ content: () -> some View) { controller = phone.show(UIHostingController(rootView: content())) }

    var labels: [UILabel] {
        phone.window.findViews(UILabel.self).filter {
            !sequence(first: $0 as UIView, next: \.superview).contains(where: \.isHidden)
        }
    }
    var texts: [String] { labels.compactMap(\.text) }

    subscript(id: String) -> CGRect? { phone.window.findView(identifier: id)?.frameInWindow }

    func label(_ text: String) throws -> UILabel {
        try #require(labels.last { $0.text == text }, "\(text) is not among \(texts)")
    }

    func tap(_ text: String) throws {
        let frame = try label(text).frameInWindow
        phone.tap(at: CGPoint(x: frame.midX, y: frame.midY))
    }
}

struct Box: View {
    let id: String
    var body: some View { Color.red.accessibilityIdentifier(id) }
}

@MainActor
final class Log {
    var lines: [String] = []

    func take() -> [String] {
        defer { lines = [] }
        return lines
    }
}

@MainActor @Observable
final class Model {
    var flag = false
    var number = 0
    var items = ["a", "b", "c"]
    var path: [Int] = []
}

/// Evaluates a closure as its body.
struct Live<Content: View>: View {
    @ViewBuilder let content: () -> Content
    var body: some View { content() }
}
