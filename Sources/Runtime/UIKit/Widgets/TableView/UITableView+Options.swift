extension UITableView {
    public enum Style: Int, Sendable { case plain, grouped, insetGrouped }

    public enum ScrollPosition: Int, Sendable { case none, top, middle, bottom }

    public enum RowAnimation: Int, Sendable {
        case fade, right, left, top, bottom, none, middle
        case automatic = 100
    }

    public enum SeparatorInsetReference: Int, Sendable { case fromCellEdges, fromAutomaticInsets }

    public nonisolated static let automaticDimension: CGFloat = -1
    public nonisolated static let indexSearch: String = "{search}"
    public nonisolated static let selectionDidChangeNotification: Notification.Name = Notification.Name(
        "UITableViewSelectionDidChangeNotification")
}

extension UITableViewCell {
    public enum CellStyle: Int, Sendable { case `default`, value1, value2, subtitle }

    public enum SeparatorStyle: Int, Sendable { case none, singleLine, singleLineEtched }

    public enum SelectionStyle: Int, Sendable { case none, blue, gray, `default` }

    public enum EditingStyle: Int, Sendable { case none, delete, insert }

    public enum AccessoryType: Int, Sendable {
        case none, disclosureIndicator, detailDisclosureButton, checkmark, detailButton
    }

    public typealias ConfigurationUpdateHandler = (_ cell: UITableViewCell, _ state: UICellConfigurationState) -> Void
}
