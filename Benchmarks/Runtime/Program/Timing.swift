import Foundation

/// One side of a comparison. It prepares a run, and returns the work that is timed.
typealias Contender = (name: String, prepare: @MainActor () -> () -> Void)

/// Lets the contenders take turns, so that a busy moment of the machine hits them alike, and prints each one's median
/// CPU time. The least would not do, since a virtual machine's CPU clock now and then stands still.
@MainActor
func race(rounds: Int, _ contenders: [Contender]) {
    var times = contenders.map { _ in [Double]() }
    for _ in 0..<rounds {
        for (index, contender) in contenders.enumerated() {
            let work = contender.prepare()
            let start = cpuTime()
            work()
            times[index].append(cpuTime() - start)
            withExtendedLifetime(work) {}
        }
    }
    for (contender, seconds) in zip(contenders, times) { report(contender.name, seconds.sorted()[rounds / 2]) }
}

func report(_ name: String, _ value: Double) {
    print("\(name)\t\(value)")
}

func fail(_ message: String) -> Never {
    FileHandle.standardError.write(Data((message + "\n").utf8))
    exit(1)
}

private func cpuTime() -> Double {
    var time = timespec()
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) * 1e-9
}
