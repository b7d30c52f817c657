import OnionTesting
import SwiftUI

/// Changes the state of one row of a SwiftUI list, and brings the screen up to date.
@MainActor
enum RowStateBenchmark {
    private struct Row: View {
        @State private var count: Int = 0
        let index: Int

        var body: some View {
            Text("Row \(index): \(count)").onAppear { if index == 3 { RowStateBenchmark.bump = { count += 1 } } }
        }
    }

    private static let changes: Int = 50
    private static let rounds: Int = 10
    private static var bump: () -> Void = {}

    static func run() {
        for rows in [100, 10_000] {
            let phone = TestDevice("iphone-16")
            phone.show(UIHostingController(rootView: List(0..<rows, id: \.self) { Row(index: $0) }))
            let change = {
                for _ in 0..<changes {
                    bump()
                    phone.settle()
                }
            }
            race(rounds: rounds, [("\(rows)", { change })])
            if phone.window.findView(label: "Row 3: \(changes * rounds)") == nil {
                fail("The row did not follow its state.")
            }
            phone.close()
        }
    }
}
