/// Has the look of the linear capacity style, which is the default.
public struct Gauge<Label: View, CurrentValueLabel: View, BoundsLabel: View, MarkedValueLabels: View>: View {
    private let fraction: CGFloat
    private let label: Label
    private let current: CurrentValueLabel
    private let ends: (BoundsLabel, BoundsLabel)

    public var body: some View {
        VStack {
            label
            HStack {
                ends.0
                GeometryReader { Rectangle().fill(.tint).frame(width: $0.size.width * fraction) }
                    .frame(height: 16).background(Color(uiColor: .tertiarySystemFill)).clipShape(Capsule())
                ends.1
            }
            current
        }
    }
}

extension Gauge where MarkedValueLabels == EmptyView {
    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel,
        @ViewBuilder minimumValueLabel: () -> BoundsLabel, @ViewBuilder maximumValueLabel: () -> BoundsLabel
    ) {
        let length = bounds.upperBound - bounds.lowerBound
        fraction = length > 0 ? min(max(CGFloat((value - bounds.lowerBound) / length), 0), 1) : 0
        self.label = label()
        current = currentValueLabel()
        ends = (minimumValueLabel(), maximumValueLabel())
    }

    public init<V: BinaryFloatingPoint>(
        value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label,
        @ViewBuilder currentValueLabel: () -> CurrentValueLabel
    ) where BoundsLabel == EmptyView {
        self.init(
            value: value, in: bounds, label: label, currentValueLabel: currentValueLabel,
            minimumValueLabel: { EmptyView() }, maximumValueLabel: { EmptyView() })
    }

    public init<V: BinaryFloatingPoint>(value: V, in bounds: ClosedRange<V> = 0...1, @ViewBuilder label: () -> Label)
    where CurrentValueLabel == EmptyView, BoundsLabel == EmptyView {
        self.init(value: value, in: bounds, label: label, currentValueLabel: { EmptyView() })
    }
}
