// The benchmarks that run inside one process. Each prints its figures as lines of a name, a tab and a number.

import Foundation

let benchmarks: [String: @MainActor () -> Void] = [
    "constant": ConstantBenchmark.run, "feed": FeedBenchmark.run, "containers": ContainerBenchmark.run,
    "test-kit": TestKitBenchmark.run, "row-state": RowStateBenchmark.run, "tap": TapBenchmark.run,
]

guard let benchmark = benchmarks[CommandLine.arguments.last ?? ""] else {
    fail("Name one of: " + benchmarks.keys.sorted().joined(separator: ", "))
}
benchmark()
