import Foundation
import Synchronization

/// An HTTP server on a loopback port of its own. A path that it has no answer for is left waiting.
final class LocalServer: Sendable {
    private let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
    private let port: UInt16
    private let heard = Mutex<[String]>([])

    /// The head of each request.
    var requests: [String] { heard.withLock { $0 } }

    /// - Parameter answers: Whole responses by path. With none, the port is held and refuses connections.
    init(_ answers: [String: String]) {
        var address = sockaddr_in()
        (address.sin_family, address.sin_addr.s_addr) = (sa_family_t(AF_INET), INADDR_LOOPBACK.bigEndian)
        withUnsafeMutableBytes(of: &address) { [listener] bytes in
            let (pointer, size) = (bytes.baseAddress!.assumingMemoryBound(to: sockaddr.self), socklen_t(bytes.count))
            var length = size
            precondition(bind(listener, pointer, size) == 0 && getsockname(listener, pointer, &length) == 0)
        }
        port = address.sin_port.bigEndian
        guard !answers.isEmpty else { return }
        listen(listener, 16)
        Thread.detachNewThread { [weak self, listener = dup(listener)] in
            while case let client = accept(listener, nil, nil), client >= 0 {
                Thread.detachNewThread { [weak self] in Self.serve(client, answers) { self?.note($0) } }
            }
            close(listener)
        }
    }

    deinit {
        shutdown(listener, Int32(SHUT_RDWR))
        close(listener)
    }

    subscript(path: String) -> URL { URL(string: "http://127.0.0.1:\(port)\(path)")! }

    static func html(_ body: String, status: String = "200 OK", header: String = "X-Oven: hot") -> String {
        "HTTP/1.1 \(status)\r\nContent-Type: text/html\r\nConnection: close\r\n\(header)\r\n\r\n\(page(body))"
    }

    private func note(_ request: String) { heard.withLock { $0.append(request) } }

    private static func serve(_ client: Int32, _ answers: [String: String], note: (String) -> Void) {
        defer { close(client) }
        var buffer = [UInt8](repeating: 0, count: 8192)
        while case let count = read(client, &buffer, buffer.count), count > 0 {
            let request = String(decoding: buffer[..<count], as: UTF8.self)
            note(request)
            if let answer = request.split(separator: " ").dropFirst().first.flatMap({ answers[String($0)] }) {
                send(client, answer, answer.utf8.count, Int32(MSG_NOSIGNAL))
                // Closing with a body unread would reset the connection.
                shutdown(client, Int32(SHUT_WR))
                while read(client, &buffer, buffer.count) > 0 {}
                return
            }
        }
    }
}
