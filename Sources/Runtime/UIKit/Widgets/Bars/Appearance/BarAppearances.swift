/// The appearance objects of a bar. As in UIKit, the bar keeps a copy of each one that it is given.
@MainActor
final class BarAppearances<Appearance: UIBarAppearance> {
    var standard: Appearance { didSet { standard = host.adopt(standard) } }
    var scrollEdge: Appearance? { didSet { scrollEdge = host.adopt(scrollEdge) } }
    var compact: Appearance? { didSet { compact = host.adopt(compact) } }

    private unowned let host: any BarItemHost

    init(standard: Appearance, of host: any BarItemHost) {
        self.host = host
        self.standard = host.ownCopy(of: standard)
    }
}
