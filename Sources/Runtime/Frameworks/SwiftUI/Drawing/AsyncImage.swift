import FoundationNetworking

public enum AsyncImagePhase: Sendable {
    case empty
    case success(Image)
    case failure(any Error)

    public var image: Image? { if case .success(let image) = self { image } else { nil } }
    public var error: (any Error)? { if case .failure(let error) = self { error } else { nil } }
}

public struct AsyncImage<Content: View>: View {
    @State private var phase: AsyncImagePhase = .empty
    private let url: URL?
    private let scale: CGFloat
    private let transaction: Transaction
    private let content: (AsyncImagePhase) -> Content

    public init(
        url: URL?, scale: CGFloat = 1, transaction: Transaction = Transaction(),
        @ViewBuilder content: @escaping (AsyncImagePhase) -> Content
    ) {
        self.url = url
        self.scale = scale
        self.transaction = transaction
        self.content = content
    }

    public init<I: View, P: View>(
        url: URL?, scale: CGFloat = 1, @ViewBuilder content: @escaping (Image) -> I,
        @ViewBuilder placeholder: @escaping () -> P
    )
    where Content == _ConditionalContent<I, P> {
        self.init(url: url, scale: scale) { if let image = $0.image { content(image) } else { placeholder() } }
    }

    public init(url: URL?, scale: CGFloat = 1) where Content == _ConditionalContent<Image, Color> {
        self.init(url: url, scale: scale) {
            $0
        } placeholder: {
            Color(uiColor: .secondarySystemFill)
        }
    }

    public var body: some View {
        content(phase).task(id: url) {
            guard let url else {
                phase = .empty
                return
            }
            let result: AsyncImagePhase
            do {
                guard let image = UIImage(data: try await URLSession.shared.data(from: url).0, scale: scale) else {
                    throw URLError(.cannotDecodeContentData)
                }
                result = .success(Image(uiImage: image))
            } catch {
                result = .failure(error)
            }
            if !Task.isCancelled { withTransaction(transaction) { phase = result } }
        }
    }
}
