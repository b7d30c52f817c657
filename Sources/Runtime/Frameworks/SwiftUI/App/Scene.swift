// swift-format-ignore-file: NoLeadingUnderscores

@preconcurrency @MainActor
public protocol Scene {
    associatedtype Body: Scene

    @SceneBuilder var body: Body { get }
}

extension Never: Scene {}

/// A scene that comes down to a view.
public struct _WindowScene: Scene {
    public typealias Body = Never

    fileprivate let content: any View

    public var body: Never { fatalError("body() should not be called on \(Self.self).") }
}

extension Scene {
    var asView: any View { (self as? _WindowScene)?.content ?? Evaluated(self) { AnyView(erased: $0.body.asView) } }

    private func modified(_ change: (AnyView) -> some View) -> some Scene {
        _WindowScene(content: change(AnyView(asView)))
    }

    public func environment<V>(_ keyPath: WritableKeyPath<EnvironmentValues, V>, _ value: V) -> some Scene {
        modified { $0.environment(keyPath, value) }
    }
    public func environment<T: AnyObject & Observable>(_ object: T?) -> some Scene {
        modified { $0.environment(object) }
    }
    public func environmentObject(_ object: some ObservableObject) -> some Scene {
        modified { $0.environmentObject(object) }
    }
    public func defaultAppStorage(_ store: UserDefaults) -> some Scene { modified { $0.defaultAppStorage(store) } }
    public func onChange<V: Equatable>(of value: V, perform action: @escaping (V) -> Void) -> some Scene {
        modified { $0.onChange(of: value, perform: action) }
    }
    public func onChange<V: Equatable>(of value: V, initial: Bool = false, _ action: @escaping (V, V) -> Void)
        -> some Scene
    { modified { $0.onChange(of: value, initial: initial, action) } }
    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene
    { modified { $0.onChange(of: value, initial: initial, action) } }

    /// What the rewrite puts in the place of a modifier that cannot be built.
    public func _unbuilt(_ unused: Any..., file: StaticString = #filePath, line: Int = #line) -> Self {
        _Unbuilt.value(file: file, line: line)
        return self
    }
}

/// An iPhone has one window, which shows the first scene.
@resultBuilder
public struct SceneBuilder {
    public static func buildBlock<Content: Scene>(_ content: Content, _ others: Any...) -> Content { content }
}

public struct WindowGroup<Content: View>: Scene {
    private let content: () -> Content

    public init(id: String? = nil, @ViewBuilder content: @escaping () -> Content) { self.content = content }

    public init(_ titleKey: LocalizedStringKey, id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.content = content
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, id: String? = nil, @ViewBuilder content: @escaping () -> Content) {
        self.content = content
    }

    public var body: some Scene { _WindowScene(content: Evaluated(content)) }
}
