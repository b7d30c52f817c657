import Testing

@testable import UIKit

@MainActor
struct VisualFormatTests {
    func lay(out format: String, options: NSLayoutConstraint.FormatOptions = []) -> [[Double]] {
        let root = looseView(300, 200)
        let (a, b) = (Box(40, 10, in: root), Box(60, 20, in: root))
        b.setContentHuggingPriority(UILayoutPriority(1), for: .horizontal)
        root.addConstraints(
            NSLayoutConstraint.constraints(
                withVisualFormat: format, options: options, metrics: ["gap": 5, "low": 100.0], views: ["a": a, "b": b]))
        root.layoutIfNeeded()
        return [a.frame.figures, b.frame.figures]
    }

    @Test func `a bare dash is the margin beside a bar, and 8 between views`() {
        #expect(lay(out: "|-[a]-[b]-|") == [[8, 0, 40, 10], [56, 0, 236, 20]])
    }

    @Test func `metrics, relations, priorities and other views' sizes are read`() {
        #expect(lay(out: "H:|-gap-[a(>=70,200@low)]-(-10)-[b(==a)]") == [[5, 0, 70, 10], [65, 0, 70, 20]])
    }

    @Test func `options align the views and set the direction`() {
        #expect(lay(out: "V:|[a]-2-[b]", options: .alignAllLeft).map { $0[1] } == [0, 12])
        #expect(lay(out: "|-10-[a][b]", options: .directionRightToLeft).map { $0[0] } == [250, 190])
    }

    @Test(arguments: [("", 0), ("|-[a", 4), ("[a]-8[b]", 5), ("[a(>=)]", 5), ("[a]|x", 4), ("[a]-", 4), ("X:[a]", 0)])
    func `a fault is placed`(format: String, position: Int) {
        #expect(#expect(throws: VisualFormatError.self) { try VisualFormatParser.parse(format) }?.position == position)
    }

    @Test func `an unknown name is named`() throws {
        let builder = VisualFormatBuilder(
            format: try VisualFormatParser.parse("[ghost]"), options: [], metrics: [:], views: [:])
        #expect(#expect(throws: VisualFormatError.self) { try builder.build() }?.cause.contains("ghost") == true)
    }
}
