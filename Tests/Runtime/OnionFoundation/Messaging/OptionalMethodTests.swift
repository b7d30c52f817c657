import Foundation
@_spi(OnionRuntime) import OnionFoundation
import Testing

@MainActor
struct OptionalMethodTests {
    @Test func `a method that is registered after a look-up has failed is found`() {
        final class Late: NSObject {}
        let method = OptionalMethod("twice:", isAsync: false)
        #expect(method.call(on: Late()) == nil)
        SelectorRegistry.register("twice:", for: Late.self) { _, arguments in 2 * (arguments.value(0) as Int) }
        #expect(method.call(on: Late())?.send([4]) == 8)
        #expect(method.call(on: DelegateAdapter(Late()))?.send([5]) == 10)
        #expect(method.call(on: NSObject()) == nil)
    }

    @Test func `a completion handler may be declared without its attributes`() {
        final class Plain: NSObject {}
        final class Heard { var value = "" }
        SelectorRegistry.register("ask:", for: Plain.self) { _, arguments in
            (arguments.value(0) as (String) -> Void)("yes")
        }
        let heard = Heard()
        let handler: @MainActor @Sendable (String) -> Void = { heard.value = $0 }
        _ = OptionalMethod("ask:", isAsync: false).call(on: Plain()).map { $0.send([handler]) as Void }
        #expect(heard.value == "yes")
    }

    @Test func `an async method is called only in its own form`() async {
        final class Patient: NSObject {}
        SelectorRegistry.registerAsync("decide:handler:", for: Patient.self) { _, arguments in
            await Task.yield()
            return (arguments.value(0) as Int, "done")
        }
        #expect(OptionalMethod("decide:handler:", isAsync: false).call(on: Patient()) == nil)
        let call = OptionalMethod("decide:handler:", isAsync: true).call(on: Patient())
        let answer: (Int, String)? = await call?.sendAsync([7])
        #expect(answer?.0 == 7 && answer?.1 == "done")
    }
}
