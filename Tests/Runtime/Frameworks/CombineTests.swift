import Combine
import OnionTesting
import Testing
import UIKit

@MainActor
struct CombineTests {
    struct Broken: Error, Equatable {}

    /// Asks for values only when the test says so.
    final class Sipper<Input, Failure: Error>: Subscriber {
        var subscription: (any Subscription)?
        var values: [Input] = []
        var isDone = false
        func receive(subscription: any Subscription) { self.subscription = subscription }
        func receive(completion: Subscribers.Completion<Failure>) { isDone = true }
        func receive(_ input: Input) -> Subscribers.Demand {
            values.append(input)
            return .none
        }
    }

    final class Cart: ObservableObject {
        @Published var count = 0
    }

    func values<P: Publisher>(of publisher: P, while sending: () -> Void = {}) -> [P.Output] {
        var values: [P.Output] = []
        let watch = publisher.sink(receiveCompletion: { _ in }, receiveValue: { values.append($0) })
        sending()
        watch.cancel()
        return values
    }

    @Test(arguments: 1...20)
    func `operators give what the same operations on an array give`(seed: Int) {
        let numbers = (0..<seed).map { ($0 * seed * 7919 + seed) % 11 }
        let source = numbers.publisher.eraseToAnyPublisher()
        #expect(values(of: source.map { $0 * 2 }.filter { $0 > 6 }) == numbers.map { $0 * 2 }.filter { $0 > 6 })
        #expect(values(of: source.dropFirst(2).prefix(5)) == Array(numbers.dropFirst(2).prefix(5)))
        #expect(values(of: source.drop { $0 < 5 }) == Array(numbers.drop { $0 < 5 }))
        #expect(values(of: source.reduce(0, +)) == [numbers.reduce(0, +)])
        #expect(values(of: source.max()) == [numbers.max()])
        #expect(values(of: source.collect(3)).flatMap(\.self) == numbers)
        #expect(
            values(of: source.flatMap(maxPublishers: .max(1)) { [$0, -$0].publisher }) == numbers.flatMap { [$0, -$0] })
        #expect(values(of: source.zip(source.dropFirst(), +)) == zip(numbers, numbers.dropFirst()).map(+))
        #expect(values(of: source.prepend(-1).append(-2)) == [-1] + numbers + [-2])
    }

    @Test func `no more values come than were asked for`() {
        let sipper = Sipper<Int, Never>()
        (1...6).publisher.eraseToAnyPublisher().filter { $0.isMultiple(of: 2) }.subscribe(sipper)
        #expect(sipper.values.isEmpty)
        sipper.subscription?.request(.max(2))
        #expect(sipper.values == [2, 4] && !sipper.isDone)
        sipper.subscription?.request(.unlimited)
        #expect(sipper.values == [2, 4, 6] && sipper.isDone)
    }

    @Test func `a subject drops what nobody asked for, unless it keeps its value`() {
        let (passing, keeping) = (PassthroughSubject<Int, Never>(), CurrentValueSubject<Int, Never>(0))
        let sippers = [Sipper<Int, Never>(), Sipper<Int, Never>()]
        passing.subscribe(sippers[0])
        keeping.subscribe(sippers[1])
        passing.send(1)
        keeping.send(1)
        for sipper in sippers { sipper.subscription?.request(.max(1)) }
        #expect(sippers.map(\.values) == [[], [1]])
    }

    @Test func `the latest values are combined, and only the latest inner publisher is heard`() {
        let (a, b) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Int, Never>())
        let outer = CurrentValueSubject<PassthroughSubject<Int, Never>, Never>(a)
        let send = { for (subject, value) in [(a, 1), (a, 2), (b, 10), (a, 3)] { subject.send(value) } }
        #expect(values(of: a.combineLatest(b, +), while: send) == [12, 13])
        #expect(values(of: a.merge(with: b), while: send) == [1, 2, 10, 3])
        let switched = values(of: outer.switchToLatest()) {
            send()
            outer.send(b)
            send()
        }
        #expect(switched == [1, 2, 3, 10])
    }

    @Test func `a failure is retried and then replaced`() {
        var tries = 0
        let failing = Deferred {
            tries += 1
            return Fail<Int, Broken>(error: Broken())
        }
        #expect(values(of: failing.retry(2).replaceError(with: 9)) == [9] && tries == 3)
    }

    @Test func `a published property tells before it changes, until its watcher is let go`() {
        let cart = Cart()
        var seen: [[Int]] = []
        var watches: Set<AnyCancellable> = []
        cart.$count.sink { seen.append([$0, cart.count]) }.store(in: &watches)
        #expect(values(of: cart.objectWillChange) { cart.count = 4 }.count == 1)
        watches = []
        cart.count = 5
        #expect(seen == [[0, 0], [4, 0]])
    }

    @Test func `the test kit's clock drives the main queue's operators`() {
        let device = TestDevice("iphone-16")
        let typed = PassthroughSubject<String, Never>()
        let searched = values(of: typed.debounce(for: .seconds(30), scheduler: DispatchQueue.main)) {
            for (text, pause) in [("p", 10.0), ("pi", 40), ("piz", 10)] {
                typed.send(text)
                device.advance(by: pause)
            }
        }
        #expect(searched == ["pi"])
    }

    @Test func `values sent from many threads all arrive`() {
        nonisolated(unsafe) let subject = PassthroughSubject<Int, Never>()
        let lock = NSLock()
        nonisolated(unsafe) var sum = 0
        let watch = subject.sink { @Sendable value in lock.withLock { sum += value } }
        DispatchQueue.concurrentPerform(iterations: 1000) { @Sendable in subject.send($0) }
        watch.cancel()
        #expect(sum == 499_500)
    }

    @Test nonisolated func `a publisher is an async sequence`() async {
        var seen: [Int] = []
        for await value in (1...3).publisher.values { seen.append(value) }
        #expect(seen == [1, 2, 3])
    }
}
