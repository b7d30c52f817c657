/// A thing that is laid out: it is proposed a size, chooses one, and is placed. Only some elements have a `UIView`.
///
/// By default it passes everything on to `inner`. Layout runs from the leading edge, and is mirrored as parts are placed.
@preconcurrency @MainActor
class Element {
    /// Where a part goes within its parent.
    struct Placement {
        let element: Element
        var origin: CGPoint = .zero
        var proposal: ProposedViewSize
    }

    weak var node: Node?
    weak var parent: Element?
    var environment: EnvironmentValues = EnvironmentValues()

    /// Counts the changes in it and below it.
    private(set) var version: Int = 0
    /// From the last time that it was placed, in the coordinates of its surface.
    private(set) var frame: CGRect = .zero
    private(set) var proposal: ProposedViewSize = .unspecified
    private(set) var isPlaced: Bool = false
    private(set) var hasAppeared: Bool = false
    private(set) var placedParts: [Element] = []

    private weak var surface: Surface?
    private weak var placer: Element?
    private var ownView: UIView?
    private var sizes: [ProposedViewSize: CGSize] = [:]
    private var arrangements: [ProposedViewSize: [Placement]] = [:]
    private var preferences: [ObjectIdentifier: Any] = [:]
    private var knownHasGuides: Bool?
    private var knownSpacing: ViewSpacing?

    required init() {}

    // MARK: For subclasses

    /// The one element that it wraps, whose traits are its own.
    var inner: Element? { nil }
    var parts: [Element] { inner.map { [$0] } ?? [] }
    /// Whether it only carries an effect for content that is empty, and so takes no room.
    var isGhost: Bool { inner?.isGhost ?? false }
    /// These two are known without building a row of a `ForEach`.
    var grouping: Grouping? { inner?.grouping }
    var identifier: AnyHashable? { inner?.identifier }

    func trait(_ key: ObjectIdentifier) -> Any? { inner?.trait(key) }
    func measure(_ proposal: ProposedViewSize) -> CGSize { inner?.size(for: proposal) ?? .zero }
    func readSpacing() -> ViewSpacing { inner?.spacing ?? .standard }
    func readHasGuides() -> Bool { parts.contains(where: \.hasGuides) }
    func arrange(in size: CGSize, for proposal: ProposedViewSize) -> [Placement] {
        inner.map { [Placement(element: $0, proposal: proposal)] } ?? []
    }
    func draw(on stage: Stage) { placeParts(in: frame, on: stage) }
    func appearanceDidChange() {}
    /// It is no longer placed, and its view is about to be removed.
    func didWithdraw() {}

    /// The first or the last of its parts' baselines, or the mean of any other guide that they define.
    func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        guard key.isBaseline || hasGuides else { return nil }
        return key.combine(
            arrangement(for: proposal).compactMap { part in
                part.element.explicitGuide(key, for: part.proposal).map { $0 + part.origin[key.axis] }
            })
    }

    func readPreference<K: PreferenceKey>(_ key: K.Type) -> K.Value? {
        var result: K.Value?
        for part in parts {
            guard let next = part.preference(key) else { continue }
            if var value = result {
                K.reduce(value: &value) { next }
                result = .some(value)
            } else {
                result = .some(next)
            }
        }
        return result
    }

    /// Forgets what it knows, and so do all above it. Without `sizes`, only a new placement is due.
    func invalidate(sizes forgetsSizes: Bool = true) {
        version += 1
        preferences = [:]
        if forgetsSizes { (sizes, arrangements, knownHasGuides, knownSpacing) = ([:], [:], nil, nil) }
        parent?.partDidChange(sizes: forgetsSizes)
    }

    func partDidChange(sizes: Bool) { invalidate(sizes: sizes) }

    // MARK: Asking

    final func size(for proposal: ProposedViewSize) -> CGSize {
        if let size = sizes[proposal] { return size }
        let size = measure(proposal)
        sizes[proposal] = size
        return size
    }

    final func arrangement(for proposal: ProposedViewSize) -> [Placement] {
        if let known = arrangements[proposal] { return known }
        let arrangement = arrange(in: size(for: proposal), for: proposal)
        arrangements[proposal] = arrangement
        return arrangement
    }

    final func dimensions(for proposal: ProposedViewSize) -> ViewDimensions {
        ViewDimensions(size: size(for: proposal)) { self.explicitGuide($0, for: proposal) }
    }

    /// Nil if nothing in it reports one.
    final func preference<K: PreferenceKey>(_ key: K.Type) -> K.Value? {
        if let known = preferences[ObjectIdentifier(key)] { return (known as! [K.Value]).first }
        let value = readPreference(key)
        preferences[ObjectIdentifier(key)] = value.map { [$0] } ?? [K.Value]()
        return value
    }

    final subscript<K: LayoutValueKey>(key: K.Type) -> K.Value {
        if let value = trait(ObjectIdentifier(key)) { value as! K.Value } else { K.defaultValue }
    }

    final var spacing: ViewSpacing {
        knownSpacing = knownSpacing ?? readSpacing()
        return knownSpacing ?? .standard
    }

    /// Whether an alignment guide is set anywhere in it.
    final var hasGuides: Bool {
        knownHasGuides = knownHasGuides ?? readHasGuides()
        return knownHasGuides == true
    }

    final var frameInWindow: CGRect { surface?.view.convert(frame, to: nil) ?? frame }

    /// The outermost views that show it.
    final var views: [UIView] { ownView.map { [$0] } ?? placedParts.flatMap(\.views) }

    /// The elements of some class within it, outermost first, without those within these.
    final func all<Found: Element>(_ type: Found.Type) -> [Found] {
        (self as? Found).map { [$0] } ?? parts.flatMap { $0.all(type) }
    }

    // MARK: Placing

    final func place(at origin: CGPoint, proposal: ProposedViewSize, on stage: Stage) {
        self.proposal = proposal
        frame = CGRect(origin: origin, size: size(for: proposal))
        surface = stage.surface
        placer = stage.placer
        placer?.placedParts.append(self)
        var own = stage
        own.placer = self
        guard !exchange(&isPlaced, with: true), stage.isAnimated else { return drawAndWithdraw(on: own) }
        own.isAnimated = false
        AnimationBatch.record(into: nil) { drawAndWithdraw(on: own) }
        self[TransitionKey.self].insertion.bringIn(views)
    }

    final func placeParts(in rect: CGRect, on stage: Stage) {
        for part in arrangement(for: proposal) { place(part, in: rect, on: stage) }
    }

    final func place(_ part: Placement, in rect: CGRect, on stage: Stage) {
        let x =
            environment.layoutDirection == .rightToLeft
            ? rect.maxX - part.origin.x - part.element.size(for: part.proposal).width : rect.minX + part.origin.x
        part.element.place(at: CGPoint(x: x, y: rect.minY + part.origin.y), proposal: part.proposal, on: stage)
    }

    /// Puts its own view on the stage, by default in its frame.
    final func show(_ view: UIView, in rect: CGRect? = nil, on stage: Stage) {
        ownView = view
        stage.surface.add(view, in: (rect ?? frame).snapped(toScale: environment.displayScale))
    }

    final func withdraw() {
        guard exchange(&isPlaced, with: false) else { return }
        setAppeared(false)
        for part in exchange(&placedParts, with: []) where part.placer === self { part.withdraw() }
        didWithdraw()
    }

    /// Its host has left the window.
    final func disappear() {
        setAppeared(false)
        for part in placedParts { part.disappear() }
    }

    private func setAppeared(_ appeared: Bool) {
        if exchange(&hasAppeared, with: appeared) != appeared { appearanceDidChange() }
    }

    private func drawAndWithdraw(on stage: Stage) {
        let old = exchange(&placedParts, with: [])
        draw(on: stage)
        if !old.elementsEqual(placedParts, by: ===) {
            let kept = Set(placedParts.map(ObjectIdentifier.init))
            for part in old where part.placer === self && !kept.contains(ObjectIdentifier(part)) {
                if stage.isAnimated, let surface = part.surface {
                    part[TransitionKey.self].removal.takeOut(part.views, of: surface)
                }
                part.withdraw()
            }
        }
        setAppeared(stage.isInWindow)
    }
}

final class GhostElement: Element {
    override var isGhost: Bool { true }
}
