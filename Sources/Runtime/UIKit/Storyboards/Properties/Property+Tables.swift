import OnionDocuments

extension Property {
    static let tableView: [Property] = [
        Property("style", "backgroundColor") { (table: UITableView, stored) in
            table.style = stored.enumCase("style") ?? .plain
            table.backgroundColor = stored.color("backgroundColor") ?? table.defaultBackgroundColor
        },
        .number("rowHeight", \UITableView.rowHeight, default: -1),
        .number("estimatedRowHeight", \UITableView.estimatedRowHeight, default: -1),
        .number("sectionHeaderHeight", \UITableView.sectionHeaderHeight, default: -1),
        .number("sectionFooterHeight", \UITableView.sectionFooterHeight, default: -1),
        .choice("separatorStyle", \UITableView.separatorStyle, ["none": .none, "default": .singleLine]),
        .color("separatorColor", \UITableView.separatorColor),
        .flag("contentViewInsetsToSafeArea", \UITableView.insetsContentViewsToSafeArea, default: true),
        Property("separatorInset") { (table: UITableView, stored) in
            table.ownSeparatorInset = stored.insets("separatorInset")
            table.separatorInsetReference = stored.enumCase("separatorInsetReference") ?? .fromCellEdges
        },
    ]

    static let tableViewCell: [Property] = [
        .string("reuseIdentifier", \UITableViewCell.identifier),
        .number("indentationWidth", \UITableViewCell.indentationWidth, default: 0),
        .choice(
            "style", \UITableViewCell.cellStyle,
            [
                "IBUITableViewCellStyleDefault": .default, "IBUITableViewCellStyleValue1": .value1,
                "IBUITableViewCellStyleValue2": .value2, "IBUITableViewCellStyleSubtitle": .subtitle,
            ]),
        .choice(
            "selectionStyle", \UITableViewCell.selectionStyle,
            ["none": .none, "default": .default, "blue": .blue, "gray": .gray]),
        Property("accessoryType", "editingAccessoryType") { (cell: UITableViewCell, stored) in
            let none = UITableViewCell.AccessoryType.none
            cell.accessoryType = stored.enumCase("accessoryType") ?? none
            cell.editingAccessoryType = stored.enumCase("editingAccessoryType") ?? none
        },
        Property("separatorInset") { (cell: UITableViewCell, stored) in
            cell.ownSeparatorInset = stored.insets("separatorInset")
        },
        Property("backgroundColor") { (cell: UITableViewCell, _) in cell.hasOwnBackground = cell.backgroundColor != nil
        },
    ]

}
