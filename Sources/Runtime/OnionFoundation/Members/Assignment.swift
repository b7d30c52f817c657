import Foundation

/// A property that was set, or a setter method that was called for some state.
@_spi(OnionRuntime)
public struct Assignment: Equatable {
    package let name: StaticString
    package let variant: Int

    init(_ name: StaticString, variant: Int = 0) {
        self.name = name
        self.variant = variant
    }

    /// Most setters run for many of these, so the names are compared without making strings.
    public static func == (left: Assignment, right: Assignment) -> Bool {
        let count = left.name.utf8CodeUnitCount
        guard count == right.name.utf8CodeUnitCount, left.variant == right.variant else { return false }
        return left.name.utf8Start == right.name.utf8Start
            || memcmp(left.name.utf8Start, right.name.utf8Start, count) == 0
    }
}

/// An object for which a value that was set differs from a default, since an appearance proxy may replace only that.
@_spi(OnionRuntime)
public protocol RecordsAssignments: AnyObject, SendableMetatype {
    /// - Parameter replay: Calls the same method on another object. Nil for a property.
    nonisolated func record(_ assignment: Assignment, replay: (@MainActor (AnyObject) -> Void)?)
    nonisolated func forgetAssignments()
}
