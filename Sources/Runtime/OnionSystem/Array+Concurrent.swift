import Foundation
import Synchronization

extension Array {
    /// Transforms the elements on so many threads, and keeps their order. Each transform must touch only what is its own.
    package func concurrentMap<Result>(threads: Int, _ transform: (Element) -> Result) -> [Result] {
        var results = [Result?](repeating: nil, count: count)
        let next = Atomic<Int>(0)
        withoutActuallyEscaping(transform) { transform in
            results.withUnsafeMutableBufferPointer { buffer in
                nonisolated(unsafe) let (slots, elements, transform) = (buffer, self, transform)
                DispatchQueue.concurrentPerform(iterations: Swift.min(threads, count)) { _ in
                    while case let index = next.add(1, ordering: .relaxed).oldValue, index < elements.count {
                        slots[index] = transform(elements[index])
                    }
                }
            }
        }
        return results.compactMap(\.self)
    }
}
