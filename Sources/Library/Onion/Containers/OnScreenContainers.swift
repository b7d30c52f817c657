import UIKit

/// The containers that are on screen. Each is refreshed at the end of every turn of the run loop.
@MainActor
enum OnScreenContainers {
    private static let containers: NSHashTable<ContainerViewController> = {
        RunLoopObserver.add { for container in OnScreenContainers.containers.allObjects { container.refresh() } }
        return .weakObjects()
    }()

    static func add(_ container: ContainerViewController) { containers.add(container) }

    static func remove(_ container: ContainerViewController) { containers.remove(container) }
}
