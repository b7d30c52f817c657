import Foundation

extension SourceModule {
    /// These only forbid things, so code that Xcode builds with them builds the same without. And they would refuse
    /// good code here, where Apple's API lies in other modules.
    private static let restrictions: Set<String> = [
        "MemberImportVisibility", "InternalImportsByDefault", "ExistentialAny", "DeprecateApplicationMain",
    ]
    /// What `SWIFT_APPROACHABLE_CONCURRENCY` turns on.
    private static let approachable: [String] = [
        "DISABLE_OUTWARD_ACTOR_ISOLATION", "INFER_SENDABLE_FROM_CAPTURES", "GLOBAL_ACTOR_ISOLATED_TYPES_USABILITY",
        "INFER_ISOLATED_CONFORMANCES", "NONISOLATED_NONSENDING_BY_DEFAULT",
    ]
    /// The features whose names are not those of their settings.
    private static let featureNames: [String: String] = [
        "DISABLE_OUTWARD_ACTOR_ISOLATION": "DisableOutwardActorInference",
        "IMPORT_OBJC_FORWARD_DECLS": "ImportObjcForwardDeclarations",
    ]

    /// A module without sources, with the language that an Xcode target's settings ask for.
    init(name: String, settings: BuildSettings) {
        self.init(name: name, sources: [])
        // Today's compiler has no mode for Swift 3.
        swiftVersion = ["6", "4.2", "4"].first(where: (settings["SWIFT_VERSION"] ?? "5").hasPrefix) ?? "5"
        isMainActorByDefault = settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"
        var upcoming = settings.all(withPrefix: "SWIFT_UPCOMING_FEATURE_")
        if settings.flag("SWIFT_APPROACHABLE_CONCURRENCY") == true {
            for name in Self.approachable where upcoming[name] == nil { upcoming[name] = "YES" }
        }
        var features = upcoming.filter { $0.value == "YES" }.keys.sorted().map { setting in
            Self.featureNames[setting] ?? setting.split(separator: "_").map(\.capitalized).joined()
        }
        if settings["SWIFT_STRICT_CONCURRENCY"] == "complete" { features.append("StrictConcurrency") }
        take(
            flags: settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS").map { "-D" + $0 }
                + features.flatMap { ["-enable-upcoming-feature", $0] } + settings.words("OTHER_SWIFT_FLAGS"))
    }

    /// Takes the compiler's flags that change what code means. The others are for another platform's tools.
    mutating func take(flags: [String]) {
        var rest = flags.filter { $0 != "-Xfrontend" }.flatMap { $0.split(separator: " ").map(String.init) }[...]
        while let word = rest.popFirst() {
            let parts = word.split(separator: "=", maxSplits: 1).map(String.init)
            func value() -> String { parts.dropFirst().first ?? rest.popFirst() ?? "" }
            switch parts.first ?? "" {
            case "-Xcc", "-Xlinker": _ = rest.popFirst()
            case "-enable-upcoming-feature", "-enable-experimental-feature": enable(value(), by: parts[0])
            case "-strict-concurrency":
                if value() == "complete" { enable("StrictConcurrency", by: "-enable-upcoming-feature") }
            case "-default-isolation": isMainActorByDefault = value() == "MainActor"
            case "-D": define(rest.popFirst() ?? "")
            case let flag where flag.hasPrefix("-D"): define(String(word.dropFirst(2)))
            default: break
            }
        }
    }

    /// A flag with a value is one that no `#if` can name.
    private mutating func define(_ name: String) {
        if !name.isEmpty, name == name.asIdentifier, !defines.contains(name) { defines.append(name) }
    }

    private mutating func enable(_ feature: String, by flag: String) {
        guard !feature.isEmpty, feature == feature.asIdentifier, !Self.restrictions.contains(feature),
            !featureOptions.contains(feature)
        else { return }
        featureOptions += [flag, feature]
    }
}
