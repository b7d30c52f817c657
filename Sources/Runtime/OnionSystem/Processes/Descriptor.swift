import Foundation

/// One end of a connection between two processes, closed when it is released.
package final class Descriptor: Sendable {
    package let number: Int32

    package init(_ number: Int32) {
        self.number = number
    }

    deinit {
        close(number)
    }

    /// Two connected ends, which no child inherits unless it is given one.
    package static func pair() throws(SystemError) -> (Descriptor, Descriptor) {
        var ends: [Int32] = [0, 0]
        guard socketpair(AF_UNIX, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends) == 0 else {
            throw SystemError(failedTo: "start a process")
        }
        return (Descriptor(ends[0]), Descriptor(ends[1]))
    }

    /// Returns true when one of `descriptors` has something to read or has been closed, or false after `seconds`.
    @discardableResult
    package static func waitForAny(of descriptors: [Descriptor], seconds: Double) -> Bool {
        var requests = descriptors.map { pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0) }
        return poll(&requests, nfds_t(requests.count), Int32(max(0, seconds * 1000).rounded(.up))) > 0
    }

    /// The next bytes, or nil at the end. Without `waiting`, the result is empty if nothing has come.
    package func read(waiting: Bool = true) -> Data? {
        withUnsafeTemporaryAllocation(byteCount: 1 << 16, alignment: 1) { buffer in
            let count = recv(number, buffer.baseAddress, buffer.count, waiting ? 0 : Int32(MSG_DONTWAIT))
            if count < 0, errno == EAGAIN || errno == EINTR { return Data() }
            return count > 0 ? Data(buffer[..<count]) : nil
        }
    }

    /// What has come so far, or nil at the end. It stops after more than a socket holds, in case the writer never does.
    package func drain() -> Data? {
        var all = Data()
        while all.count < 1 << 20 {
            guard let more = read(waiting: false) else { return all.isEmpty ? nil : all }
            if more.isEmpty { break }
            all += more
        }
        return all
    }

    /// Sends all of `data`, or as much as possible before the other end closes.
    func write(_ data: Data) {
        var rest = data[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { send(number, $0.baseAddress, $0.count, Int32(MSG_NOSIGNAL)) }
            guard count >= 0 || errno == EINTR else { return }
            rest = rest.dropFirst(max(0, count))
        }
    }
}
