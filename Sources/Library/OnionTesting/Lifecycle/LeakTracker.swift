import UIKit

/// Holds weak references to objects, to find retain cycles and other leaks.
///
/// ```swift
/// let leaks = LeakTracker()
/// parent.present(leaks.track(Screen()), animated: false)
/// parent.dismiss(animated: false)
/// phone.settle()
/// #expect(leaks.survivors.isEmpty)
/// ```
@preconcurrency @MainActor
public final class LeakTracker {
    private struct Entry {
        weak var object: AnyObject?
        let description: String
    }

    private var entries: [Entry] = []

    public init() {}

    /// Starts watching an object, and returns it.
    @discardableResult
    public func track<Object: AnyObject>(_ object: Object, file: StaticString = #fileID, line: UInt = #line) -> Object {
        entries.append(Entry(object: object, description: "\(type(of: object)), tracked at \(file):\(line)"))
        return object
    }

    /// The class of each tracked object that is still alive, and where it was tracked.
    public var survivors: [String] { entries.filter { $0.object != nil }.map(\.description) }
}
