import Foundation

/// One end of the socket between an app and its engine. Each message is a line of JSON that concerns one page.
///
/// Any thread may send, and never waits. Only one may receive.
package final class Link<Outgoing: Codable & Sendable, Incoming: Codable & Sendable>: @unchecked Sendable {
    private struct Letter<Body: Codable & Sendable>: Codable, Sendable {
        let page: Int
        let body: Body
    }

    package let descriptor: Int32
    /// Whether the other end has gone. What it sent before can still be taken.
    package private(set) var isClosed: Bool = false

    private let writer: DispatchQueue = DispatchQueue(label: "onion.web.link")
    private var unread: [UInt8] = []
    private var arrived: ArraySlice<Letter<Incoming>> = []

    init(_ descriptor: Int32) {
        self.descriptor = descriptor
    }

    deinit { close(descriptor) }

    package func send(_ body: Outgoing, page: Int) {
        writer.async { [self] in
            guard let line = try? JSONEncoder().encode(Letter(page: page, body: body)) else { return }
            var rest: Data = line + [UInt8(ascii: "\n")]
            while !rest.isEmpty {
                let count: Int = rest.withUnsafeBytes {
                    Glibc.send(descriptor, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL))
                }
                guard count >= 0 || errno == EINTR else { return }
                rest = rest.dropFirst(max(0, count))
            }
        }
    }

    /// The next message, if one has come. Never waits.
    package func receive() -> (page: Int, body: Incoming)? {
        while arrived.isEmpty, readMore() {}
        return arrived.popFirst().map { ($0.page, $0.body) }
    }

    private func readMore() -> Bool {
        guard !isClosed else { return false }
        return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 1 << 16) { buffer in
            let count: Int = recv(descriptor, buffer.baseAddress, buffer.count, Int32(MSG_DONTWAIT))
            guard count > 0 else {
                isClosed = count == 0 || (errno != EAGAIN && errno != EINTR)
                return false
            }
            let pieces = buffer[..<count].split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            for piece in pieces.dropLast() {
                if let letter = try? JSONDecoder().decode(Letter<Incoming>.self, from: Data(unread + piece)) {
                    arrived.append(letter)
                }
                unread = []
            }
            unread += pieces[pieces.count - 1]
            return true
        }
    }
}
