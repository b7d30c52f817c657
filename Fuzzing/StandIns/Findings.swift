// What a configuration needs to know of the rules and their findings.

struct RuleKind {
    static let all: [RuleKind] = ["clipped", "conflict", "overlap"].map(RuleKind.init)

    let id: String
}

struct ReportedFinding {
    var isCompileError: Bool { false }
    let finding: (rule: String, file: String?) = ("clipped", "/App/Main.storyboard")
    let sightings: [(screen: String, device: String)] = [("Main", "iphone-x")]
    let message: String = "The label is cut off"
}
