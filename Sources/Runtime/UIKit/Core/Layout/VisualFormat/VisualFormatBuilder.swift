/// Makes the constraints that a visual format stands for.
@MainActor
struct VisualFormatBuilder {
    private typealias Attribute = NSLayoutConstraint.Attribute
    private typealias Edge = (item: AnyObject, attribute: Attribute)

    let format: VisualFormat
    let options: NSLayoutConstraint.FormatOptions
    let metrics: [String: Any]
    let views: [String: Any]

    private var isReversed: Bool { format.axis == .horizontal && options.contains(.directionRightToLeft) }

    /// The edge of a view that the format meets first, and the one that it meets last.
    private var sides: (near: Attribute, far: Attribute) {
        if isReversed { return (.right, .left) }
        if format.axis == .horizontal, options.contains(.directionLeftToRight) { return (.left, .right) }
        return (format.axis.start, format.axis.end)
    }

    static func constraints(
        for text: String, options: NSLayoutConstraint.FormatOptions, metrics: [String: Any], views: [String: Any]
    ) -> [NSLayoutConstraint] {
        do {
            let format = try VisualFormatParser.parse(text)
            return try VisualFormatBuilder(format: format, options: options, metrics: metrics, views: views).build()
        } catch {
            let caret = error.position.map { "\n" + String(repeating: " ", count: $0) + "^" } ?? ""
            RuntimeLog.raise(
                "NSInvalidArgumentException",
                reason: "Unable to parse constraint format: \(error.cause)\n\(text)\(caret)")
        }
    }

    func build() throws(VisualFormatError) -> [NSLayoutConstraint] {
        let aligned = options.alignedAttributes
        if aligned.contains(where: { $0.axis == format.axis }) {
            throw VisualFormatError(cause: "The options align views along the format's own axis")
        }
        let byBaselines = format.axis == .vertical && options.contains(.spacingBaselineToBaseline)
        var result: [NSLayoutConstraint] = []
        var previous: AnyObject?
        for element in format.elements {
            let item = try item(named: element.name)
            if let previous, let connection = element.connection {
                let (far, near) = byBaselines ? (.lastBaseline, .firstBaseline) : (sides.far, sides.near)
                result += try connect((previous, far), to: (item, near), by: connection)
                result += aligned.map { make((previous, $0), .equal, (item, $0), constant: 0) }
            } else if let connection = element.connection {
                let (edge, gap) = try superviewEdge(sides.near, of: item, connection)
                result += try connect(edge, to: (item, sides.near), by: gap)
            }
            for predicate in element.predicates { result.append(try size(item, predicate)) }
            previous = item
        }
        if let previous, let connection = format.closing {
            let (edge, gap) = try superviewEdge(sides.far, of: previous, connection)
            result += try connect((previous, sides.far), to: edge, by: gap)
        }
        return result
    }

    /// A bare `-` beside `|` means the superview's margin.
    private func superviewEdge(
        _ side: Attribute, of item: AnyObject, _ connection: VisualFormat.Connection
    ) throws(VisualFormatError) -> (Edge, VisualFormat.Connection) {
        guard let superview = LayoutItem.of(item)?.container else {
            throw VisualFormatError(cause: "Unable to interpret '|', because the related view doesn't have a superview")
        }
        guard case .standard = connection else { return ((superview, side), connection) }
        let margins: [Attribute] = [
            .leftMargin, .rightMargin, .topMargin, .bottomMargin, .leadingMargin, .trailingMargin,
        ]
        return ((superview, margins.first { $0.withoutMargin == side } ?? side), .flush)
    }

    private func connect(
        _ earlier: Edge, to later: Edge, by connection: VisualFormat.Connection
    ) throws(VisualFormatError) -> [NSLayoutConstraint] {
        let (first, second) = isReversed ? (earlier, later) : (later, earlier)
        guard case .predicates(let predicates) = connection else {
            return [make(first, .equal, second, constant: 0).spacedBySystem(times: 1)]
        }
        return try predicates.map { predicate throws(VisualFormatError) in
            try prioritised(make(first, predicate.relation, second, constant: number(predicate.operand)), predicate)
        }
    }

    private func size(_ item: AnyObject, _ predicate: VisualFormat.Predicate) throws(VisualFormatError)
        -> NSLayoutConstraint
    {
        let dimension = format.axis.dimension
        if case .name(let name) = predicate.operand, metrics[name] == nil, views[name] != nil {
            let other = try self.item(named: name)
            return try prioritised(
                make((item, dimension), predicate.relation, (other, dimension), constant: 0), predicate)
        }
        return try prioritised(
            make((item, dimension), predicate.relation, nil, constant: number(predicate.operand)), predicate)
    }

    private func make(
        _ first: Edge, _ relation: NSLayoutConstraint.Relation, _ second: Edge?, constant: CGFloat
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(
            item: first.item, attribute: first.attribute, relatedBy: relation, toItem: second?.item,
            attribute: second?.attribute ?? .notAnAttribute, multiplier: 1, constant: constant)
    }

    private func prioritised(
        _ constraint: NSLayoutConstraint, _ predicate: VisualFormat.Predicate
    ) throws(VisualFormatError) -> NSLayoutConstraint {
        if let priority = predicate.priority { constraint.priority = UILayoutPriority(Float(try number(priority))) }
        return constraint
    }

    private func item(named name: String) throws(VisualFormatError) -> AnyObject {
        guard let item = views[name].map({ $0 as AnyObject }), LayoutItem.of(item) != nil else {
            throw VisualFormatError(cause: "\(name) is not a key for a view or guide in the views dictionary")
        }
        return item
    }

    private func number(_ operand: VisualFormat.Predicate.Operand) throws(VisualFormatError) -> CGFloat {
        switch operand {
        case .number(let value): return value
        case .name(let name):
            if let value = metrics[name] as? any BinaryFloatingPoint { return CGFloat(value) }
            if let value = metrics[name] as? any BinaryInteger { return CGFloat(value) }
            if let value = metrics[name] as? NSNumber { return CGFloat(value.doubleValue) }
            throw VisualFormatError(cause: "\(name) is not a key for a number in the metrics dictionary")
        }
    }
}
