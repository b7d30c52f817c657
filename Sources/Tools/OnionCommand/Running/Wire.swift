import Foundation

/// Carries messages, each with any number of raw bytes, both ways at once. Sending never waits for the other side.
final class Wire: @unchecked Sendable {
    let descriptor: Descriptor
    private let outbox: DispatchQueue = DispatchQueue(label: "onion.wire")

    init(_ descriptor: Descriptor) { self.descriptor = descriptor }

    /// The wire to the command that started this process.
    static func toParent(for argument: String) throws -> Wire {
        guard fcntl(ChildProcess.channelDescriptor, F_SETFD, FD_CLOEXEC) == 0 else {
            throw Problem("\(argument) is for onion's own use")
        }
        return Wire(Descriptor(ChildProcess.channelDescriptor))
    }

    func send(_ message: some Encodable, bytes: Data = Data()) {
        let encoder = JSONEncoder()
        encoder.nonConformingFloatEncodingStrategy = .convertToString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        guard let text = try? encoder.encode(message) else { return }
        outbox.async { [self] in
            descriptor.write([text.count, bytes.count].withUnsafeBytes { Data($0) } + text)
            descriptor.write(bytes)
        }
    }

    /// Tells the other side, after all that has been sent, that no more will come.
    func hangUp() { outbox.async { [self] in shutdown(descriptor.number, Int32(SHUT_WR)) } }

    /// Waits for the next message. Nil once the other side has hung up. One thread at a time may call it.
    func receive<Message: Decodable>(_ type: Message.Type) -> (message: Message, bytes: Data)? {
        let decoder = JSONDecoder()
        decoder.nonConformingFloatDecodingStrategy = .convertFromString(
            positiveInfinity: "inf", negativeInfinity: "-inf", nan: "nan")
        guard let counts = read(2 * MemoryLayout<Int>.size)?.withUnsafeBytes({ $0.loadUnaligned(as: (Int, Int).self) }),
            let text = read(counts.0), let bytes = read(counts.1), let message = try? decoder.decode(type, from: text)
        else { return nil }
        return (message, bytes)
    }

    private func read(_ count: Int) -> Data? {
        guard (0..<1 << 30).contains(count) else { return nil }
        var (data, filled) = (Data(count: count), 0)
        while filled < count {
            let more = data.withUnsafeMutableBytes {
                recv(descriptor.number, $0.baseAddress.map { $0 + filled }, count - filled, Int32(MSG_WAITALL))
            }
            guard more > 0 || more < 0 && errno == EINTR else { return nil }
            filled += max(more, 0)
        }
        return data
    }
}
