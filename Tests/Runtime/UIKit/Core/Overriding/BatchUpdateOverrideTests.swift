import OnionTesting
import Testing
import UIKit

@MainActor
struct BatchUpdateOverrideTests {
    final class Table: UITableView {
        var log: [String] = []

        override func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
            log.append("override")
            super.performBatchUpdates({ updates?() }, completion: completion)
        }

        // Without `self.`, this compiles only if the closures are non-escaping.
        func updateTwice() { performBatchUpdates { performBatchUpdates { log.append("updates") } } }
    }

    final class Grid: UICollectionView {
        var log: [String] = []

        override func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
            log.append("override")
            super.performBatchUpdates(updates, completion: completion)
        }
    }

    @Test func `an override that wraps the updates runs once for each batch`() {
        _ = TestDevice()
        let table = Table()
        table.updateTwice()
        #expect(table.log == ["override", "override", "updates"])
    }

    @Test func `a non-escaping closure and nil both reach an override, and the completion runs`() {
        let device = TestDevice()
        let grid = Grid(frame: .zero, collectionViewLayout: UICollectionViewFlowLayout())
        func update(_ view: UICollectionView, _ work: () -> Void) {
            view.performBatchUpdates(work) { _ in grid.log.append("done") }
        }
        update(grid) { grid.log.append("updating: \(grid.hasUncommittedUpdates)") }
        device.settle()
        grid.performBatchUpdates(nil)
        #expect(grid.log == ["override", "updating: true", "done", "override"])
    }
}
