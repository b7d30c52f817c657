import UIKit

/// A step of a ``StepsViewController`` that has a say in going on. Every requirement has a default.
@preconcurrency @MainActor
public protocol Step: UIViewController {
    /// Whether the button is enabled. It is read in each turn of the run loop, so keep it cheap. By default, true.
    var canContinue: Bool { get }

    /// The button's title on this step. By default nil, for the container's.
    var continueTitle: String? { get }

    /// Called when the user goes on. Pass true to let them, now or later; the button is disabled meanwhile. Show the
    /// reason yourself if you pass false.
    func validate(then proceed: @escaping @MainActor (Bool) -> Void)
}

extension Step {
    public var canContinue: Bool { true }
    public var continueTitle: String? { nil }
    public func validate(then proceed: @escaping @MainActor (Bool) -> Void) { proceed(true) }
}
