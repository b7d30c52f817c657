// On iOS, Foundation converts between the two kinds of attributed string. Attributes outside UIKit's scope are dropped.

extension AttributeContainer {
    public init(_ dictionary: [NSAttributedString.Key: Any]) {
        self.init()
        for key in AttributeScopes.UIKitAttributes.keys {
            if let value = dictionary[NSAttributedString.Key(key.name)] { set(key, to: value) }
        }
    }

    private mutating func set<Key: BridgedAttribute>(_ key: Key.Type, to given: Any) {
        let number = CGFloat(attribute: given)
        let readings: [Any?] = [
            given, number, number.map { NSUnderlineStyle(rawValue: Int($0)) },
            (given as? String).flatMap { URL(string: $0) },
        ]
        self[key] = readings.lazy.compactMap { $0 as? Key.Value }.first
    }

    fileprivate func value<Key: BridgedAttribute>(of key: Key.Type) -> Any? {
        guard let value = self[key] else { return nil }
        return if let style = value as? NSUnderlineStyle { style.rawValue } else { value }
    }
}

extension Dictionary where Key == NSAttributedString.Key, Value == Any {
    public init(_ container: AttributeContainer) {
        self.init()
        for key in AttributeScopes.UIKitAttributes.keys { self[Key(key.name)] = container.value(of: key) }
    }
}

extension AttributedString {
    public init(_ nsStr: NSAttributedString) {
        self.init()
        nsStr.enumerateAttributes(in: NSRange(location: 0, length: nsStr.length)) { attributes, range, _ in
            let text = nsStr.attributedSubstring(from: range).string
            append(AttributedString(text, attributes: AttributeContainer(attributes)))
        }
    }

    public init(_ nsStr: NSAttributedString, including scope: KeyPath<AttributeScopes, (some AttributeScope).Type>)
        throws
    {
        self.init(nsStr)
    }
}

extension NSAttributedString {
    public convenience init(_ attrStr: AttributedString) {
        let whole = NSMutableAttributedString(string: "")
        for run in attrStr.runs {
            let text = String(attrStr[run.range].characters)
            whole.append(NSAttributedString(string: text, attributes: Dictionary(run.attributes)))
        }
        self.init(attributedString: whole)
    }

    public convenience init(
        _ attrStr: AttributedString, including scope: KeyPath<AttributeScopes, (some AttributeScope).Type>
    ) throws {
        self.init(attrStr)
    }
}
