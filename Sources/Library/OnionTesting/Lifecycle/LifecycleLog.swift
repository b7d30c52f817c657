import UIKit

/// The lifecycle calls that `RecordingViewController`s received, in order.
///
/// ```swift
/// let log = LifecycleLog()
/// parent.embed(RecordingViewController("A", log: log))
/// #expect(log.take(.containment) == ["A willMove", "A didMove"])
/// ```
@preconcurrency @MainActor
public final class LifecycleLog {
    /// A method of `UIViewController`. Its raw value is its name in a log's lines.
    public enum Call: String, CaseIterable, Sendable {
        case didLoad, willAppear, isAppearing, didAppear, willDisappear, didDisappear
        case willMoveToParent = "willMove"
        case didMoveToParent = "didMove"
        case willMoveFromParent = "willMove(nil)"
        case didMoveFromParent = "didMove(nil)"
        case willLayout, didLayout, safeAreaDidChange, willTransition
    }

    /// One call to one view controller.
    public struct Entry: Equatable, CustomStringConvertible, Sendable {
        /// The view controller's name.
        public let name: String
        public let call: Call

        /// Such as `A willAppear`.
        public var description: String { "\(name) \(call.rawValue)" }
    }

    /// Every call so far, whether or not it has been taken.
    public private(set) var entries: [Entry] = []
    private var takenCount: Int = 0

    public init() {}

    /// Adds an entry. Call it from a view controller of your own to have it recorded too.
    public func record(_ call: Call, of name: String) {
        entries.append(Entry(name: name, call: call))
    }

    /// The lines since the last `take`, such as `A willAppear`. Calls of other kinds are skipped for good.
    @discardableResult
    public func take(_ calls: Set<Call> = .appearance) -> [String] {
        defer { takenCount = entries.count }
        return entries[takenCount...].filter { calls.contains($0.call) }.map(\.description)
    }

    /// A sentence for each appearance or containment call that came out of order, or is still unbalanced.
    ///
    /// View controllers are told apart by name. A transition that is reversed before it ends is in order.
    public var unpairedCalls: [String] { CallOrder.faults(in: entries) }
}

extension Set<LifecycleLog.Call> {
    /// Will and did appear and disappear.
    public static var appearance: Self { [.willAppear, .didAppear, .willDisappear, .didDisappear] }

    /// Will and did move, to a parent and from it.
    public static var containment: Self {
        [.willMoveToParent, .didMoveToParent, .willMoveFromParent, .didMoveFromParent]
    }

    /// Every call that is recorded.
    public static var all: Self { Self(Element.allCases) }
}
