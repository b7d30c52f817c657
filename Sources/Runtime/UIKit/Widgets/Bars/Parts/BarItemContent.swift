/// The title and image that a bar shows for an item.
@MainActor
struct BarItemContent {
    var title: String?
    var image: UIImage?

    private static let buttonTitles: [UIBarButtonItem.SystemItem: SystemWord] = [
        .done: .done, .cancel: .cancel, .edit: .edit, .save: .save, .undo: .undo, .redo: .redo,
    ]
    private static let tabTitles: [UITabBarItem.SystemItem: SystemWord] = [.more: .more, .search: .search]

    /// Each symbol's name, and what VoiceOver calls it.
    private static let buttonSymbols: [UIBarButtonItem.SystemItem: (name: String, label: String)] = [
        .add: ("plus", "Add"), .compose: ("square.and.pencil", "Compose"), .reply: ("arrowshape.turn.up.left", "Reply"),
        .action: ("square.and.arrow.up", "Share"), .organize: ("folder", "Organize"), .bookmarks: ("book", "Bookmarks"),
        .search: ("magnifyingglass", "Search"), .refresh: ("arrow.clockwise", "Refresh"), .stop: ("xmark", "Stop"),
        .camera: ("camera", "Camera"), .trash: ("trash", "Delete"), .play: ("play.fill", "Play"),
        .pause: ("pause.fill", "Pause"), .rewind: ("backward.fill", "Rewind"),
        .fastForward: ("forward.fill", "Fast forward"), .close: ("xmark", "Close"), .pageCurl: ("doc", "Page curl"),
        .writingTools: ("sparkles", "Writing Tools"),
    ]

    private static let tabs: [UITabBarItem.SystemItem: (name: String, title: String)] = [
        .more: ("ellipsis", "More"), .favorites: ("star.fill", "Favorites"), .featured: ("star.fill", "Featured"),
        .topRated: ("star.fill", "Top Rated"), .recents: ("clock.fill", "Recents"),
        .contacts: ("person.crop.circle.fill", "Contacts"), .history: ("clock.fill", "History"),
        .bookmarks: ("book.fill", "Bookmarks"), .search: ("magnifyingglass", "Search"),
        .downloads: ("arrow.down.square.fill", "Downloads"), .mostRecent: ("clock.fill", "Most Recent"),
        .mostViewed: ("list.bullet", "Most Viewed"),
    ]

    /// A button with an image shows that alone; its title is for VoiceOver.
    init(_ item: UIBarButtonItem) {
        let symbol = item.systemItem.flatMap { Self.buttonSymbols[$0] }
        title = item.systemItem.flatMap { Self.buttonTitles[$0]?.text } ?? symbol?.label ?? item.title
        image = symbol.flatMap { UIImage(systemName: $0.name) } ?? item.image
        if UIScreen.main.traitCollection.verticalSizeClass == .compact { image = item.landscapeImagePhone ?? image }
    }

    init(_ item: UITabBarItem, isSelected: Bool) {
        let system = item.systemItem.flatMap { Self.tabs[$0] }
        title = item.systemItem.flatMap { Self.tabTitles[$0]?.text } ?? system?.title ?? item.title
        image = system.flatMap { UIImage(systemName: $0.name) } ?? (isSelected ? item.selectedImage : nil) ?? item.image
    }
}
