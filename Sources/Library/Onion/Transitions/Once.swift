/// The end of an animation, which runs when it has played or when it is cut short, whichever comes first.
@MainActor
final class Once {
    private var body: (() -> Void)?

    init(_ body: @escaping () -> Void) { self.body = body }

    func run() { exchange(&body, with: nil)?() }
}
