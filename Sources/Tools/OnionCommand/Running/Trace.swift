import Foundation
import OnionHost
import OnionSystem
import OnionWindow

/// One line of `onion run --trace`.
struct Trace: Encodable {
    enum Event: String, Encodable { case launch, frame, rest, problem, flow }

    let version: Int = 1
    let event: Event
    var name: String?
    var milliseconds: Double?
    var pixels: Int?
    var screen: ScreenReport?
    var placement: Placement?
    var message: String?

    var line: String {
        let encoder = JSONEncoder.takingAnyNumber
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        return String(decoding: (try? encoder.encode(self)) ?? Data(), as: UTF8.self).defusingJSON
    }
}

extension Trace {
    init(_ frame: Frame) {
        self.init(
            event: .frame, milliseconds: (frame.seconds * 1e5).rounded() / 100,
            pixels: frame.patches.reduce(0) { $0 + Int($1.width * $1.height) })
    }
}
