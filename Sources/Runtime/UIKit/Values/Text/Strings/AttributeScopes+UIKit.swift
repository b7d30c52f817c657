extension AttributeScopes {
    public var uiKit: UIKitAttributes.Type { UIKitAttributes.self }

    /// The attributes that an `AttributedString` can have for UIKit.
    public struct UIKitAttributes: AttributeScope {
        public let font: FontAttribute
        public let paragraphStyle: ParagraphStyleAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let kern: KernAttribute
        public let tracking: TrackingAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let underlineColor: UnderlineColorAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
        public let strikethroughColor: StrikethroughColorAttribute
        public let foundation: FoundationAttributes

        public enum FontAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = UIFont
            public static let name: String = NSAttributedString.Key.font.rawValue
        }

        public enum ParagraphStyleAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = NSParagraphStyle
            public static let name: String = NSAttributedString.Key.paragraphStyle.rawValue
        }

        public enum ForegroundColorAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = UIColor
            public static let name: String = NSAttributedString.Key.foregroundColor.rawValue
        }

        public enum BackgroundColorAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = UIColor
            public static let name: String = NSAttributedString.Key.backgroundColor.rawValue
        }

        public enum KernAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = CGFloat
            public static let name: String = NSAttributedString.Key.kern.rawValue
        }

        public enum TrackingAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = CGFloat
            public static let name: String = NSAttributedString.Key.tracking.rawValue
        }

        public enum BaselineOffsetAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = CGFloat
            public static let name: String = NSAttributedString.Key.baselineOffset.rawValue
        }

        public enum UnderlineStyleAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = NSUnderlineStyle
            public static let name: String = NSAttributedString.Key.underlineStyle.rawValue
        }

        public enum UnderlineColorAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = UIColor
            public static let name: String = NSAttributedString.Key.underlineColor.rawValue
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = NSUnderlineStyle
            public static let name: String = NSAttributedString.Key.strikethroughStyle.rawValue
        }

        public enum StrikethroughColorAttribute: AttributedStringKey, BridgedAttribute {
            public typealias Value = UIColor
            public static let name: String = NSAttributedString.Key.strikethroughColor.rawValue
        }

        static var keys: [any BridgedAttribute.Type] {
            [
                FontAttribute.self, ParagraphStyleAttribute.self, ForegroundColorAttribute.self,
                BackgroundColorAttribute.self, KernAttribute.self, TrackingAttribute.self, BaselineOffsetAttribute.self,
                UnderlineStyleAttribute.self, UnderlineColorAttribute.self, StrikethroughStyleAttribute.self,
                StrikethroughColorAttribute.self, FoundationAttributes.LinkAttribute.self,
            ]
        }
    }
}

extension AttributeDynamicLookup {
    /// Where SwiftUI is imported too, `.foregroundColor = .red` means its colour.
    @_disfavoredOverload
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.UIKitAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

/// An attribute that has the same name in an `NSAttributedString`.
protocol BridgedAttribute: AttributedStringKey where Value: Sendable {}

extension AttributeScopes.FoundationAttributes.LinkAttribute: BridgedAttribute {}
