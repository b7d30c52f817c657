import OnionHost

extension Session {
    /// Draws each scene that failed with the app's code once more without it, so that the user still sees its design.
    ///
    /// Nothing is reported of these: the scene has failed, and the bare one is no evidence of how the app behaves.
    func addBareScenes(to results: inout [ScreenResult], using pool: WorkerPool) throws {
        let failed = results.indices.filter { index in
            let result = results[index]
            return result.capture == nil && result.screen.isScene && !result.screen.libraries.isEmpty
                && !result.product.pictures.isEmpty
        }
        let jobs = failed.map { index in
            var screen = results[index].screen
            screen.libraries = []
            return Job(
                request: request(for: screen, on: results[index].device, in: results[index].language),
                product: .pictures(results[index].product.pictures.map(\.bare)))
        }
        try pool.run(jobs) { index, outcome in
            if case .success(let capture) = outcome.result { results[failed[index]].bareScene = capture.display }
        }
    }
}

extension Screen {
    var isScene: Bool {
        if case .scene = source { true } else { false }
    }
}
