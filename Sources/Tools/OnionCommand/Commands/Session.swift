import OnionHost
import UIKit

/// What the commands that show screens share: finding the screens, and having each shown on each device.
@MainActor
final class Session {
    private let arguments: Arguments
    private let console: Console
    private let shard: Shard
    private let settings: Settings
    private let devices: [Device]
    private let wait: Double
    private var pool: WorkerPool
    /// What the paths stand for, once the screens have been looked for.
    private(set) var targets: [Target] = []

    var bundle: AppBundle? { pool.bundle }

    /// The words that tell this run's pictures from those of other settings.
    var variants: [String] { (arguments.has(.canvas) ? ["canvas"] : []) + settings.variants }

    /// Checks every flag, so that a mistake shows before any work is done.
    init(_ arguments: Arguments, console: Console, defaultDevices: [Device]? = nil) throws {
        if arguments.has(.canvas), let other = [Flag.device, .landscape, .screen].first(where: arguments.has) {
            throw Problem("--canvas shows a scene on its file's own device, so it cannot go with \(other.name)")
        }
        if arguments.has(.noBuild), arguments.has(.screen) {
            throw Problem("--screen is compiled, so it cannot go with --no-build")
        }
        (self.arguments, self.console) = (arguments, console)
        shard = try arguments.value(of: .shard, expected: "a part and a count, such as 2/4", Shard.init) ?? .whole
        settings = try arguments.settings()
        devices = try arguments.devices() ?? defaultDevices ?? [.standard]
        wait = try arguments.seconds(of: .wait) ?? 0
        pool = WorkerPool(
            size: try arguments.count(of: .jobs) ?? ProcessInfo.processInfo.activeProcessorCount,
            timeout: try (arguments.seconds(of: .timeout) ?? 30) + wait, console: console,
            sandboxOptions: try arguments.sandboxOptions())
    }

    /// The chosen screens. Inputs that cannot be read are reported and left out.
    func findScreens() throws -> [Screen] {
        // Interface Builder's canvas runs none of the app's code either.
        let builds = !arguments.has(.noBuild) && !arguments.has(.canvas)
        let inputs = Inputs(
            paths: arguments.paths, target: arguments.all(.target).first, runsManifests: builds, console: console)
        targets = inputs.targets
        if !arguments.has(.canvas) {
            pool.bundle = try AppBundle(targets: inputs.targets, language: settings.language, console: console)
        }
        let exclusions = Exclusions(patterns: arguments.all(.exclude))
        let build = SourceBuild(
            exclusions: exclusions, stubs: try Stubs(folders: arguments.all(.stubs)), console: console)
        let finder = ScreenFinder(inputs: inputs, exclusions: exclusions, build: builds ? build : nil, console: console)
        return try finder.screens(
            sceneIDs: arguments.all(.scene), expressions: arguments.all(.screen), isCanvas: arguments.has(.canvas))
    }

    func request(for screen: Screen, on device: Device) -> ScreenRequest {
        ScreenRequest(
            source: screen.source, libraries: screen.libraries, deviceID: device.reference,
            isCanvas: arguments.has(.canvas), settings: settings, wait: wait)
    }

    /// Shows each screen on each device and reports those that fail. A scene among those is also drawn bare.
    ///
    /// - Parameter product: What to make of a screen on the device with some id.
    func show(_ screens: [Screen], making product: (Screen, String) -> Job.Product) throws -> [ScreenResult] {
        var results: [ScreenResult] = []
        try show(screens, making: product) { results.append($0) }
        try addBareScenes(to: &results, using: pool)
        return results
    }

    /// Does the same without bare scenes, and passes on each result in order, as soon as it is there.
    func show(
        _ screens: [Screen], making product: (Screen, String) -> Job.Product, each take: (ScreenResult) throws -> Void
    ) throws {
        let isCanvas = arguments.has(.canvas)
        let work = screens.flatMap { screen in
            (isCanvas ? [screen.canvasDevice ?? .standard] : devices).map { device in
                let request = request(for: screen, on: device)
                return (screen: screen, device: device, job: Job(request: request, product: product(screen, device.id)))
            }
        }
        let own = shard.part(of: work)
        try pool.run(own.map(\.job)) { index, outcome in
            let item = own[index]
            for warning in outcome.warnings { console.warn("\(item.screen.name): \(warning)") }
            if case .failure(let failure) = outcome.result {
                console.report(Problem("\(item.screen.name) on \(item.device.id): \(failure)"), as: .failedScreen)
            }
            try take(
                ScreenResult(screen: item.screen, device: item.device, product: item.job.product, outcome: outcome))
        }
    }
}
