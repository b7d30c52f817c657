/// Distributes a section's items among its groups. Frames are left-to-right.
@MainActor
struct GroupFiller {
    typealias Placed = (path: IndexPath, frame: CGRect, fitting: UIAxis?)

    var remaining: ArraySlice<IndexPath>
    let preferredSizes: [CollectionElement: CGSize]

    /// Fills one item or group at the origin. `length` overrides its own on one axis.
    mutating func fill(
        _ item: NSCollectionLayoutItem, in container: CGSize,
        length: (axis: NSLayoutConstraint.Axis, value: CGFloat)? = nil
    ) -> (size: CGSize, cells: [Placed]) {
        let group = item as? NSCollectionLayoutGroup
        let preferred = group == nil ? remaining.first.flatMap { preferredSizes[.cell(at: $0)] } : nil
        var size = item.layoutSize.resolved(in: container, preferred: preferred)
        if let length { size[length.axis] = length.value }
        let inset = CGRect(origin: .zero, size: size).inset(by: item.appliedInsets)
        let inner = inset.isNull ? .zero : inset
        guard let group else {
            return (size, remaining.popFirst().map { [($0, inner, item.layoutSize.fitting)] } ?? [])
        }

        let (axis, members) = (group.axis, members(of: group, in: inner.size))
        let gaps = CGFloat(members.count - 1)
        var spacing = group.interItemSpacing?.spacing ?? 0
        var (parts, reach) = ([(size: CGSize, cells: [Placed])](), CGSize.zero)
        for member in members where !remaining.isEmpty {
            // Fractions apply to the length that is left after spacing.
            let (free, dimension) = (max(inner.size[axis] - gaps * spacing, 0), member.layoutSize[axis])
            var length =
                (axis == .horizontal ? dimension.isFractionalWidth : dimension.isFractionalHeight)
                ? free * dimension.dimension : nil
            if case .sharing = group.repetition, !group.layoutSize[axis].isEstimated { length = free / (gaps + 1) }
            parts.append(fill(member, in: inner.size, length: length.map { (axis, $0) }))
        }
        if group.interItemSpacing?.isFlexible == true, gaps > 0, !group.layoutSize[axis].isEstimated,
            let first = parts.first
        {
            let used = parts.reduce(CGFloat(members.count - parts.count) * first.size[axis]) { $0 + $1.size[axis] }
            spacing = max(spacing, (inner.size[axis] - used) / gaps)
        }
        var (cells, pen) = ([Placed](), CGPoint.zero)
        for part in parts {
            cells += part.cells.map {
                ($0.path, $0.frame.offsetBy(dx: inner.minX + pen.x, dy: inner.minY + pen.y), $0.fitting)
            }
            for axis in NSLayoutConstraint.Axis.both { reach[axis] = max(reach[axis], pen[axis] + part.size[axis]) }
            pen[axis] += part.size[axis] + spacing
        }
        for axis in NSLayoutConstraint.Axis.both where group.layoutSize[axis].isEstimated { size[axis] = reach[axis] }
        return (size, cells)
    }

    /// The subitems, repeated as often as the group takes them. There is always one.
    private func members(of group: NSCollectionLayoutGroup, in room: CGSize) -> [NSCollectionLayoutItem] {
        switch group.repetition {
        case .sharing(let count), .exactly(let count):
            return Array(repeating: group.subitems[0], count: min(max(count, 1), Self.mostMembers))
        case .filling:
            guard !group.layoutSize[group.axis].isEstimated else { return group.subitems }
            var (members, used) = ([NSCollectionLayoutItem](), 0 as CGFloat)
            while members.count < Self.mostMembers {
                let item = group.subitems[members.count % group.subitems.count]
                let dimension = item.layoutSize[group.axis]
                let isFixed = dimension.isAbsolute || dimension.isEstimated
                let next = dimension.isEstimated ? remaining.dropFirst(members.count).first : nil
                used +=
                    item.layoutSize.resolved(in: room, preferred: next.flatMap { preferredSizes[.cell(at: $0)] })[
                        group.axis]
                guard members.isEmpty || used <= room[group.axis] + 0.01 else { break }
                members.append(item)
                if isFixed { used += group.interItemSpacing?.spacing ?? 0 }
            }
            return members
        }
    }

    private static let mostMembers: Int = 1000
}
