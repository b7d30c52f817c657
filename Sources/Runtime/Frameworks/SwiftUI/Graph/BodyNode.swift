/// Gives a value's dynamic properties their storage, and shows the view that the value then describes.
class EvaluatingNode<Subject>: Node {
    fileprivate lazy var child: Slot = makeSlot()
    fileprivate lazy var properties: PropertyStore = PropertyStore(of: self)
    fileprivate var subject: Subject?
    fileprivate var body: (any View)?
    fileprivate var evaluate: (Subject) -> any View = { _ in EmptyView() }
    private var interpolation: Interpolation?

    override func refresh() {
        guard var current = subject else { return }
        if Fields.of(Subject.self).isAnimatable, let animatable = current as? any Animatable {
            interpolation = interpolation ?? Interpolation(for: self)
            current = interpolation?.present(animatable) as? Subject ?? current
        }
        let body = track {
            properties.install(in: &current)
            return evaluate(current)
        }
        self.body = body
        child.show(body, in: environment)
    }

    override func makeElements() -> [Element] { child.elements }
}

/// The node of a view with a body, which is evaluated only if something that it depends on has changed.
final class BodyNode<Shown: View>: EvaluatingNode<Shown> {
    override func update(_ view: some View, in environment: EnvironmentValues) {
        let new = view as! Shown
        let isSame = dueTransaction == nil && subject.map { Fields.areEqual($0, new) } == true
        if isSame, environment.isIdentical(to: self.environment) { return }
        self.environment = environment
        if isSame, let body, !properties.readsChange(in: environment) { return child.show(body, in: environment) }
        subject = .some(new)
        evaluate = { if Shown.Body.self == Never.self { _UnbuiltView("\(Shown.self)") } else { $0.body } }
        refreshNow()
    }
}

/// The view that a modifier, a style or the like describes. Such a value may have dynamic properties, as a view does.
struct Evaluated<Subject, Result: View>: View, PrimitiveView {
    typealias Body = Never

    private final class EvaluatedNode: EvaluatingNode<Subject> {
        override func update(_ view: some View, in environment: EnvironmentValues) {
            let new = view as! Evaluated
            self.environment = environment
            subject = .some(new.subject)
            evaluate = new.evaluate
            refreshNow()
        }
    }

    private let subject: Subject
    private let evaluate: (Subject) -> Result

    init(_ subject: Subject, @ViewBuilder evaluate: @escaping (Subject) -> Result) {
        self.subject = subject
        self.evaluate = evaluate
    }

    /// Content that is made only when it is shown, and again when the state that it reads changes.
    init(@ViewBuilder _ make: @escaping () -> Result) where Subject == Void { self.init((), evaluate: make) }

    static var isAlwaysSingle: Bool { Result.isSingle }

    static func makeNode() -> Node { EvaluatedNode() }
}
