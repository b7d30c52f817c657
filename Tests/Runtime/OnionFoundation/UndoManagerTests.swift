import OnionFoundation
import Testing

@MainActor
struct UndoManagerTests {
    @MainActor final class Count {
        let manager = UndoManager()
        var value = 0 { didSet { manager.registerUndo(withTarget: self) { $0.value = oldValue } } }
    }

    @Test func `a group is undone and redone whole, and a new change ends the redoing`() {
        let count = Count()
        for values in [[1], [2, 3]] {
            count.manager.beginUndoGrouping()
            for value in values { count.value = value }
            count.manager.setActionName("Set \(values.count)")
            count.manager.endUndoGrouping()
        }
        count.manager.undo()
        #expect(count.value == 1 && count.manager.redoActionName == "Set 2" && count.manager.undoActionName == "Set 1")
        count.manager.redo()
        #expect(count.value == 3)
        count.manager.undo()
        count.value = 9
        #expect(!count.manager.canRedo)
        count.manager.undo()
        #expect(count.value == 1)
    }
}
