import UIKit

/// Adds the app's own line to the message of an exception.
package enum ExceptionPlaces {
    package static func start(for libraries: [String]) {
        RuntimeLog.locator.withLock {
            $0 = {
                let site = Site.call(.here(depth: 200))
                var locator = SourceLocator(code: .libraries(libraries))
                locator.prepare(for: [site])
                return locator.place(of: site).map {
                    "\(URL(filePath: $0.place.file).lastPathComponent):\($0.place.line)"
                }
            }
        }
    }
}
