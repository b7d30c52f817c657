/// What UIKit does at the end of each turn of the run loop: it lays out every window that needs it.
@MainActor
enum UpdateCycle {
    private static var isInstalled: Bool = false

    static func setNeeded() {
        if !MainQueue.isCurrent {
            UIKitConsole.logOnce(
                "Main Thread Checker: UI API called on a background thread.",
                fix: "Change views on the main queue or the main actor.", about: nil)
        }
        install()
        AnimationClock.setNeedsCommit()
        RuntimeWatch.observer?(.updateRequested)
    }

    /// Runs `work` once the changes made so far have been laid out.
    static func afterCommit(_ work: @escaping @MainActor () -> Void) {
        install()
        AnimationClock.afterCommit(work)
    }

    private static func install() {
        guard !exchange(&isInstalled, with: true) else { return }
        AnimationClock.onCommit = {
            for window in UIApplication.shared.windows where !window.isHidden {
                window.updateChromeIfNeeded()
                window.layoutIfNeeded()
            }
        }
    }
}
