/// A link that the app is asked to open. An `https` one counts as a universal link of the app's.
@MainActor
package struct IncomingLink {
    private let url: URL

    package init(_ url: URL) { self.url = url }

    private var activity: NSUserActivity? {
        guard ["http", "https"].contains(url.scheme?.lowercased()) else { return nil }
        let activity = NSUserActivity(activityType: NSUserActivityTypeBrowsingWeb)
        activity.webpageURL = url
        return activity
    }

    /// Why iOS would not give it to the app. Nil if it would.
    package var obstacle: String? {
        let types: [[String: Any]] = UIApplication.shared.running.info?.value("CFBundleURLTypes") ?? []
        let schemes = types.flatMap { $0["CFBundleURLSchemes"] as? [String] ?? [] }.map { $0.lowercased() }
        let scheme = url.scheme?.lowercased() ?? ""
        return activity != nil || schemes.contains(scheme)
            ? nil : "CFBundleURLTypes in the app's Info.plist lacks the scheme '\(scheme)'"
    }

    var launchOptions: [UIApplication.LaunchOptionsKey: Any]? { activity == nil ? [.url: url] : nil }

    func add(to options: UIScene.ConnectionOptions) {
        if let activity {
            options.userActivities = [activity]
        } else {
            options.urlContexts = [UIOpenURLContext(url: url)]
        }
    }

    /// Gives it to the running app.
    package func deliver() {
        let application = UIApplication.shared
        let scene = application.running.scene
        switch (scene.delegate, activity) {
        case (let delegate?, let activity?): delegate.scene(scene, continue: activity)
        case (let delegate?, nil): delegate.scene(scene, openURLContexts: [UIOpenURLContext(url: url)])
        case (nil, nil): _ = application.delegate?.application(application, open: url, options: [:])
        case (nil, let activity?):
            _ = application.delegate?.application(application, continue: activity) { objects in
                for object in objects ?? [] { object.restoreUserActivityState(activity) }
            }
        }
    }
}
