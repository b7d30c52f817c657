import SwiftSyntax

/// What an unknown type must be for the code that mentions it to compile, going by that code and by its name.
struct StandInShape {
    /// The class that a name suggests by its ending, longest endings first.
    private static let bases: [(ending: String, base: String)] = [
        ("NavigationController", "UINavigationController"), ("TabBarController", "UITabBarController"),
        ("TableViewController", "UITableViewController"), ("ViewController", "UIViewController"),
        ("PickerController", "UIViewController"), ("HostingController", "UIViewController"),
        ("PreviewController", "UIViewController"), ("PanelController", "UIViewController"),
        ("CollectionViewCell", "UICollectionViewCell"), ("TableViewCell", "UITableViewCell"),
        ("ScrollView", "UIScrollView"), ("ImageView", "UIImageView"), ("TableView", "UITableView"),
        ("TextView", "UITextView"), ("TextField", "UITextField"), ("StackView", "UIStackView"), ("Button", "UIButton"),
        ("Label", "UILabel"), ("Slider", "UISlider"), ("Control", "UIControl"), ("View", "UIView"),
        ("Layer", "CALayer"),
        ("FlowLayout", "UICollectionViewFlowLayout"),
    ]
    private static let delegateEndings: [String] = ["Delegate", "DataSource", "Observer"]
    private static let protocolEndings: [String] = delegateEndings + ["Protocol", "able", "ible"]
    /// Protocols that modules often only extend.
    private static let protocols: Set<String> = ["View", "Publisher", "ObservableType", "Shape"]

    /// The superclass. Nil for a protocol.
    let base: String?
    let genericCount: Int
    let isSubclassed: Bool
    /// Whether the code uses it as only a protocol can be used.
    let isAdopted: Bool
    let isClassBound: Bool
    /// Whether a generic parameter must conform to it, or inherit from it.
    let isConstraint: Bool

    /// - Parameter declaredBase: Its superclass in an Objective-C header, if the runtime has that.
    init(of name: String, mentions: [Syntax], declaredBase: String?) {
        let guess = declaredBase ?? Self.bases.first { name.hasSuffix($0.ending) && name != $0.ending }?.base
        let entries = mentions.compactMap { $0.parent?.as(InheritedTypeSyntax.self) }
        let subclasses = entries.compactMap { entry in
            entry.enclosingGroup?.as(ClassDeclSyntax.self).flatMap {
                $0.inheritanceClause?.inheritedTypes.first?.id == entry.id ? $0 : nil
            }
        }
        let isInherited = subclasses.contains { subclass in
            subclass.memberBlock.members.contains { member in
                member.decl.asProtocol((any WithModifiersSyntax).self)?.modifiers.has("override") == true
                    || member.decl.is(InitializerDeclSyntax.self) && member.decl.description.contains("super.init")
            }
        }
        let adopters = entries.filter { $0.enclosingGroup?.is(ProtocolDeclSyntax.self) != true || guess == nil }
        isAdopted =
            adopters.count > subclasses.count
            || mentions.contains { $0.parent?.is(SomeOrAnyTypeSyntax.self) == true }
            || guess == nil && mentions.contains { $0.parent?.is(CompositionTypeElementSyntax.self) == true }
        isConstraint = mentions.contains {
            $0.parent?.is(GenericParameterSyntax.self) == true
                || $0.parent?.is(ConformanceRequirementSyntax.self) == true
        }
        let soundsLikeProtocol =
            isConstraint && guess == nil || Self.protocols.contains(name)
            || Self.protocolEndings.contains {
                name.hasSuffix($0) && !name.hasPrefix("Any")
                    && !["Table", "Observable", "Variable"].contains(where: name.hasSuffix)
            }
            || !subclasses.isEmpty && guess == nil
        genericCount = mentions.map(\.genericArgumentCount).max() ?? 0
        let isProtocol = isAdopted || !isInherited && declaredBase == nil && genericCount == 0 && soundsLikeProtocol
        base = isProtocol ? nil : guess ?? "NSObject"
        isSubclassed = !subclasses.isEmpty
        let isWeak = mentions.contains { mention in
            mention.ancestors.prefix(6).contains { $0.as(VariableDeclSyntax.self)?.modifiers.has("weak") == true }
        }
        isClassBound = isWeak || Self.delegateEndings.contains(where: name.hasSuffix)
    }

    /// Whether a name that is only ever called is worth a stand-in, which then shows on the screen.
    static func isVisible(_ name: String) -> Bool {
        bases.contains { name.hasSuffix($0.ending) && name != $0.ending }
    }
}

extension Syntax {
    fileprivate var genericArgumentCount: Int {
        let clause =
            self.as(IdentifierTypeSyntax.self)?.genericArgumentClause ?? self.as(MemberTypeSyntax.self)?
            .genericArgumentClause
            ?? parent?.as(GenericSpecializationExprSyntax.self)?.genericArgumentClause
        return clause?.arguments.count ?? 0
    }
}
