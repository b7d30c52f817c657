public enum WidgetFamily: Int, Sendable { case systemSmall, systemMedium, systemLarge, systemExtraLarge }

public struct WidgetInfo: Hashable, Sendable {
    public let kind: String
    public let family: WidgetFamily
}

/// No widget is on the phone's Home Screen, so there is nothing to reload.
public final class WidgetCenter: Sendable {
    public static let shared: WidgetCenter = WidgetCenter()

    public func reloadAllTimelines() {}
    public func reloadTimelines(ofKind kind: String) {}
    public func getCurrentConfigurations(_ completion: @escaping (Result<[WidgetInfo], any Error>) -> Void) {
        callBack { completion(.success([])) }
    }
    public func currentConfigurations() async throws -> [WidgetInfo] { [] }
}
