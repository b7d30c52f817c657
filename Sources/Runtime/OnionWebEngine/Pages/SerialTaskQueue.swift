/// Runs asynchronous tasks one at a time.
final class SerialTaskQueue {
    typealias Step = (_ done: @escaping () -> Void) -> Void

    private var waiting: ArraySlice<Step> = []
    private var isBusy: Bool = false
    private var isRunning: Bool = false

    func add(_ step: @escaping Step) {
        waiting.append(step)
        run()
    }

    /// A loop, since a long row of steps that end at once would otherwise fill the stack.
    private func run() {
        guard !exchange(&isRunning, with: true) else { return }
        while !isBusy, let step = waiting.popFirst() {
            isBusy = true
            step { [self] in
                isBusy = false
                run()
            }
        }
        isRunning = false
    }
}
