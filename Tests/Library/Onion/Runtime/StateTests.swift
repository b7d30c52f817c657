import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
struct StateTests {
    struct Offline: LocalizedError {
        var errorDescription: String? { "You are offline." }
    }

    func isSpinning(_ phone: TestDevice) -> Bool { !phone.window.findViews(UIActivityIndicatorView.self).isEmpty }

    @Test func `a quick load shows no spinner, and leaves the content undisturbed`() {
        let phone = TestDevice("iphone-14")
        let content = Child("content")
        let states = phone.show(StateViewController(.content(content)))
        content.log.take()
        var completions = 0
        states.show(.loading) { completions += 1 }
        phone.advance(by: 0.25)
        #expect(!isSpinning(phone))
        states.show(.content(content)) { completions += 1 }
        phone.settle()
        #expect(!isSpinning(phone) && content.log.take().isEmpty && completions == 2)
    }

    @Test func `a spinner that has appeared stays for its minimum time`() {
        let phone = TestDevice("iphone-14")
        let states = phone.show(StateViewController(.empty("Nothing yet", message: "Come back later.")))
        #expect(phone.window.findView(label: "Come back later.") != nil)
        states.state = .loading
        phone.advance(by: 0.35)
        let content = Child("content")
        states.state = .content(content)
        phone.advance(by: 0.3)
        #expect(isSpinning(phone) && !content.isViewLoaded)
        phone.settle()
        #expect(!isSpinning(phone) && content.view.frameInWindow == phone.window.bounds)
    }

    @Test func `a container that starts out loading shows its spinner`() {
        let phone = TestDevice("iphone-14")
        phone.show(StateViewController())
        #expect(isSpinning(phone))
    }

    @Test func `a failure says why, and its button retries, also at the largest text size`() throws {
        let phone = TestDevice(.init("iphone-se-1", contentSize: .accessibilityExtraExtraExtraLarge))
        var retries = 0
        try phone.assertNoFindings {
            let states = StateViewController(.failed(Offline()))
            states.onRetry = { retries += 1 }
            phone.show(states)
            #expect(phone.window.findView(label: "You are offline.") != nil)
            phone.tap(try #require(phone.window.findView(label: "Try Again")))
            phone.rotate(to: .landscape)
        }
        #expect(retries == 1 && phone.warnings.isEmpty)
    }

    @Test func `a placeholder can be one's own`() {
        let (states, skeleton) = (StateViewController(), Child("skeleton"))
        states.makePlaceholder = { if case .loading = $0 { skeleton } else { nil } }
        TestDevice("iphone-14").show(states)
        #expect(states.visibleChild === skeleton)
    }

    @Test func `a load shows its error, runs again on retry, and is dropped once it is overtaken`() async {
        let (states, content) = (StateViewController(), Child("content"))
        var attempts = 0
        func finishLoading() async {
            while case .loading = states.state { await Task.yield() }
        }
        states.load { .content(Child("stale")) }
        states.load {
            attempts += 1
            if attempts == 1 { throw Offline() }
            return .content(content)
        }
        await finishLoading()
        #expect(states.visibleChild == nil && "\(states.state)".hasPrefix("failed"))
        states.onRetry?()
        await finishLoading()
        #expect(states.visibleChild === content && attempts == 2)
    }
}
