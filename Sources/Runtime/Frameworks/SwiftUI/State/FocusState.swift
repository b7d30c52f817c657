/// Which text field has the keyboard.
@propertyWrapper
public struct FocusState<Value: Hashable>: DynamicProperty {
    @propertyWrapper
    public struct Binding {
        fileprivate let base: SwiftUI.Binding<Value>
        fileprivate let unfocused: Value

        public var wrappedValue: Value {
            get { base.wrappedValue }
            nonmutating set { base.wrappedValue = newValue }
        }

        public var projectedValue: Binding { self }
    }

    @State private var value: Value
    private let unfocused: Value

    public init() where Value == Bool { (_value, unfocused) = (State(wrappedValue: false), false) }
    public init<T: Hashable>() where Value == T? { (_value, unfocused) = (State(wrappedValue: nil), nil) }

    public var wrappedValue: Value {
        get { value }
        nonmutating set { value = newValue }
    }

    public var projectedValue: Binding { Binding(base: $value, unfocused: unfocused) }
}

/// What a `focused` modifier asks of the fields within it.
struct Focus {
    let isWanted: Bool
    let report: (Bool) -> Void
}

enum FocusKey: EnvironmentKey {
    static let defaultValue: [Focus] = []
}

extension View {
    public func focused<Value: Hashable>(_ binding: FocusState<Value>.Binding, equals value: Value) -> some View {
        let focus = Focus(isWanted: binding.wrappedValue == value) { isFocused in
            if isFocused {
                binding.wrappedValue = value
            } else if binding.wrappedValue == value {
                binding.wrappedValue = binding.unfocused
            }
        }
        return transformingEnvironment { $0[FocusKey.self].append(focus) }
    }

    public func focused(_ condition: FocusState<Bool>.Binding) -> some View { focused(condition, equals: true) }
}
