import OnionTesting
import UIKit

/// Makes, sizes and lays out 100 cells, with constraints and with frames that are set by hand.
@MainActor
enum FeedBenchmark {
    private static let count: Int = 100

    static func run() {
        let device = TestDevice()
        let screen = device.show(UIViewController())
        func makeList() -> UIScrollView {
            for old in screen.view.subviews { old.removeFromSuperview() }
            // A removed view lives until the run loop's turn ends.
            device.advance(by: 0)
            let list = UIScrollView(frame: screen.view.bounds)
            screen.view.addSubview(list)
            list.layoutIfNeeded()
            return list
        }
        var unseen = 10_000
        func contender(_ name: String, _ cell: FeedCell.Type, hasNewText: Bool) -> Contender {
            let prepare: @MainActor () -> () -> Void = {
                unseen += count
                let (list, first) = (makeList(), hasNewText ? unseen : 0)
                return {
                    list.fill(with: cell, posts: first..<first + count)
                    list.layoutIfNeeded()
                }
            }
            return (name, prepare)
        }
        let cached = [
            contender("constraints, cached", ConstrainedFeedCell.self, hasNewText: false),
            contender("frames, cached", FramedFeedCell.self, hasNewText: false),
        ]
        let frames = cached.map { contender in
            contender.prepare()()
            return screen.view.subviews[0].subviews.compactMap { $0 as? FeedCell }.flatMap { [$0] + $0.subviews }
                .map(\.frame)
        }
        guard frames[0].count == 10 * count, frames[0].elementsEqual(frames[1], by: areWithinAPixel) else {
            fail("The two feeds have different frames.")
        }
        race(rounds: 60, cached)
        race(
            rounds: 10,
            [
                contender("constraints, new", ConstrainedFeedCell.self, hasNewText: true),
                contender("frames, new", FramedFeedCell.self, hasNewText: true),
            ])
    }

    private static func areWithinAPixel(_ a: CGRect, _ b: CGRect) -> Bool {
        [a.minX - b.minX, a.minY - b.minY, a.maxX - b.maxX, a.maxY - b.maxY].allSatisfy { abs($0) < 0.34 }
    }
}
