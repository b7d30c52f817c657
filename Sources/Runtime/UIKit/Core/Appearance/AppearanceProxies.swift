/// The appearance proxies that the app has asked for.
@MainActor
enum AppearanceProxies {
    private struct Entry {
        let proxy: UIView
        /// An instance that nobody has touched, against which to tell what was set.
        let pristine: UIView
        /// From the innermost outwards.
        let containers: [AnyClass]
        var hasBeenUsed: Bool = false

        /// Containers count first, and then the nearer class.
        var specificity: (Int, Int) { (containers.count, ancestry(of: type(of: proxy)).count) }
    }

    private static var entries: [Entry] = []

    static func proxy(for viewClass: UIView.Type, within containers: [AnyClass]) -> UIView {
        let known = entries.first { type(of: $0.proxy) == viewClass && $0.containers.elementsEqual(containers, by: ==) }
        if let known { return known.proxy }
        let entry = Entry(proxy: viewClass.makeBlank(), pristine: viewClass.makeBlank(), containers: containers)
        entries.append(entry)
        entries.sort { $0.specificity > $1.specificity }
        return entry.proxy
    }

    /// Styles a view that enters a window, wherever the app, or a more specific proxy, has not.
    static func style(_ view: UIView) {
        guard !entries.isEmpty else { return }
        let classes = ancestry(of: type(of: view))
        for (index, entry) in entries.enumerated()
        where classes.contains(where: { $0 == type(of: entry.proxy) }) && lies(view, in: entry.containers) {
            for property in AppearanceProperty.all { property.copy(entry.proxy, entry.pristine, view) }
            if !exchange(&entries[index].hasBeenUsed, with: true) { reportWhatIsLost(of: entry) }
        }
    }

    private static func reportWhatIsLost(of entry: Entry) {
        let styled = type(of: entry.proxy).makeBlank()
        for property in AppearanceProperty.all { property.copy(entry.proxy, entry.pristine, styled) }
        let lost = StoredLook(of: entry.proxy).namesOfValues(unlike: StoredLook(of: styled)).joined(separator: ", ")
        if !lost.isEmpty { RuntimeLog.unsupported("Setting \(lost) on the appearance proxy of \(type(of: styled))") }
    }

    static func removeAll() { entries = [] }

    private static func lies(_ view: UIView, in containers: [AnyClass]) -> Bool {
        var remaining = containers[...]
        for responder in sequence(first: view as UIResponder, next: \.next).dropFirst() {
            guard let wanted = remaining.first else { break }
            if ancestry(of: type(of: responder)).contains(where: { $0 == wanted }) { remaining.removeFirst() }
        }
        return remaining.isEmpty
    }
}

/// A class and its superclasses.
private func ancestry(of subclass: AnyClass) -> [AnyClass] { Array(sequence(first: subclass, next: _getSuperclass)) }
