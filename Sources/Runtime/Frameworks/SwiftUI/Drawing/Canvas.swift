public struct Canvas<Symbols: View>: View {
    public var renderer: (inout GraphicsContext, CGSize) -> Void

    public init(
        opaque: Bool = false, rendersAsynchronously: Bool = false,
        renderer: @escaping (inout GraphicsContext, CGSize) -> Void
    ) where Symbols == EmptyView {
        self.renderer = renderer
    }

    // It is drawn in a body, so that it is drawn again when state that it has read changes.
    public var body: some View {
        GeometryReader { CanvasPicture(renderer: renderer, size: $0.size) }
    }
}

private struct CanvasPicture: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let renderer: (inout GraphicsContext, CGSize) -> Void
    let size: CGSize

    var body: some View {
        let format = UIGraphicsImageRendererFormat()
        format.scale = environment.displayScale
        let picture = UIGraphicsImageRenderer(size: size, format: format).image {
            var context = GraphicsContext(target: $0.cgContext, environment: environment)
            renderer(&context, size)
        }
        return Image(uiImage: picture).resizable()
    }
}
