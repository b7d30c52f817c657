import Observation

/// From iOS 26, or with a key in `Info.plist`, an update method runs again when an `@Observable` that it read changes.
@MainActor
enum ObservationTracking {
    private static var isEnabled: Bool {
        UIScreen.main.configuration.runningSystem >= 26 || UIApplication.shared.running.tracksObservation
    }

    static func run<Owner: UIResponder>(
        for owner: Owner, invalidating invalidate: @escaping @MainActor @Sendable (Owner) -> Void,
        during body: () -> Void
    ) {
        guard isEnabled else { return body() }
        withObservationTracking(body) { [weak owner] in
            let work: @MainActor @Sendable () -> Void = { [weak owner] in owner.map(invalidate) }
            if MainQueue.isCurrent { MainActor.assumeIsolated(work) } else { DispatchQueue.main.async(execute: work) }
        }
    }
}
