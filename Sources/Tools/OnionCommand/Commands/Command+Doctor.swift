extension Command {
    static let doctor: Command = Command(
        name: "doctor", summary: "List what is missing on this machine, and how to install it", usage: "onion doctor",
        example: "onion doctor", takesPaths: false, flags: []
    ) { _, console in
        let results = Requirement.all.map { (need: $0, lack: $0.probe()) }
        let rows = results.map { need, lack in
            [lack == nil ? "ok" : need.isEssential ? "MISSING" : "absent", need.purpose, lack?.cause ?? ""]
        }
        let packages = results.flatMap { $0.lack?.packages ?? [] }.uniqued(by: \.self)
        let advice = packages.isEmpty ? [] : ["", "On Debian: sudo apt-get install \(packages.joined(separator: " "))"]
        let table = TextTable.lines(of: rows).map { $0.replacing(/\s+$/, with: "") }
        try console.print((table + advice).joined(separator: "\n"))
        if results.contains(where: { $0.lack != nil && $0.need.isEssential }) {
            console.report(Problem("something that most projects need is missing"), as: .failedScreen)
        }
    }
}
