/// The separators of one row of a list. The line between two rows is drawn by the upper one.
public struct UIListSeparatorConfiguration: Equatable {
    public enum Visibility: Hashable, Sendable { case automatic, visible, hidden }

    public static let automaticInsets: NSDirectionalEdgeInsets = .init(
        top: -.greatestFiniteMagnitude, leading: -.greatestFiniteMagnitude, bottom: -.greatestFiniteMagnitude,
        trailing: -.greatestFiniteMagnitude)

    public var topSeparatorVisibility: Visibility = .automatic
    public var bottomSeparatorVisibility: Visibility = .automatic
    public var topSeparatorInsets: NSDirectionalEdgeInsets = automaticInsets
    public var bottomSeparatorInsets: NSDirectionalEdgeInsets = automaticInsets
    public var color: UIColor = .separator

    public init(listAppearance: UICollectionLayoutListConfiguration.Appearance) {}
}
