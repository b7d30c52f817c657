import Foundation
import FoundationNetworking
import OnionFoundation
import Synchronization

/// The app's requests that an archive or a server is answering. A screen has not settled while there are any.
package enum PendingRequests {
    private struct State {
        var tasks: [URLSessionTask] = []
        /// Those that none of the app's own `URLProtocol` classes took, which may wait for work that is held back.
        var addresses: Set<URL> = []
    }

    private static let state: Mutex<State> = Mutex(State())

    package static func didResume(_ task: URLSessionTask) {
        state.withLock { $0.tasks = $0.tasks.filter { $0.state != .completed } + [task] }
    }

    package static func willSend(to url: URL) { state.withLock { _ = $0.addresses.insert(url) } }

    static var hosts: [String] {
        let (tasks, addresses) = state.withLock { ($0.tasks, $0.addresses) }
        return tasks.filter { $0.state == .running }.compactMap(\.originalRequest?.url).filter(addresses.contains).map {
            $0.host ?? ""
        }
    }

    /// A stream or a long poll never ends, and must cost only one wait.
    static func giveUp() {
        for host in Set(hosts).sorted() {
            RuntimeLog.warn("a request to \(host) is still unanswered, so the screen may lack its results")
        }
        state.withLock { $0.tasks = [] }
    }
}
