import OnionSystem

/// One end of the connection between an app and its engine. Each message concerns one page.
package struct EngineChannel<Outgoing: Codable, Incoming: Codable>: Sendable {
    private struct Envelope<Body: Codable>: Codable {
        let page: Int
        let body: Body
    }

    private let wire: Wire

    package var descriptor: Int32 { wire.descriptor.number }
    /// Whether the other end has gone, and all that it sent has been taken.
    package var isClosed: Bool { wire.isClosed }

    init(_ wire: Wire) { self.wire = wire }

    package func send(_ body: Outgoing, page: Int) { wire.send(Envelope(page: page, body: body)) }

    /// The next message, if one has come. Never waits.
    package func receive() -> (page: Int, body: Incoming)? {
        wire.receive(Envelope<Incoming>.self, waiting: false).map { ($0.message.page, $0.message.body) }
    }
}
