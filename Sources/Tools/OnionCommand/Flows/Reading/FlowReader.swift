import Foundation
import OnionDocuments

/// A file of steps in Maestro's YAML, with all that it includes read and checked.
struct Flow: Sendable {
    let path: String
    let name: String
    let steps: [FlowStep]
    let environment: [(name: String, value: String)]
    /// They run at the end, also after a failure.
    let cleanUp: [FlowStep]
}

struct FlowStep: Sendable {
    typealias Action = @Sendable (FlowPlayer) throws -> Void

    let file: String
    let line: Int
    /// Its label, or else the step as it is written.
    let title: String
    let isOptional: FlowParameter<Bool>?
    let action: Action
}

/// Reads flows. Whatever cannot be played is refused here, before anything runs.
final class FlowReader {
    private static let depthLimit: Int = 30
    private static let headerKeys: [String] = [
        "appId", "name", "tags", "env", "onFlowStart", "onFlowComplete", "properties", "jsEngine",
        "androidWebViewHierarchy",
    ]

    private(set) var warnings: [String] = []
    /// The `appId` of the outermost flow.
    private(set) var appID: String?
    /// The real paths of the files that are being read.
    private var open: [String] = []
    /// Each file that has been included, with the levels of flows in it, itself counted.
    private var known: [String: (flow: Flow, height: Int)] = [:]
    /// The most levels of flows in what the innermost open file has included so far.
    private var includedHeight: Int = 0
    private var scripts: [String: String] = [:]

    /// The flows of some files and folders. A folder's subfolders hold what those include, as in Maestro.
    static func flows(at paths: [String], console: Console) throws -> [Flow] {
        let files = try paths.flatMap { path -> [String] in
            guard path.isFolder else { return [path] }
            let own = path.entries.filter { ["yaml", "yml"].contains($0.fileExtension) && $0.fileStem != "config" }
            guard !own.isEmpty else { throw Problem("--flow \(path): there is no .yaml file in this folder") }
            return own
        }
        return try files.uniqued(by: \.realPath).map { path in
            let reader = FlowReader()
            let flow = try reader.flow(in: TextFile(contentsOf: URL(typedPath: path)))
            for warning in reader.warnings { console.warn(warning) }
            return flow
        }
    }

    func flow(in file: TextFile) throws -> Flow {
        open.append(file.path.realPath)
        defer { open.removeLast() }
        let documents = try YAMLNode.documents(in: file).map { FlowValue(node: $0, file: file.path, name: "the flow") }
            .filter { !$0.isNull }
        guard let commands = documents.last, case .list = commands.node.content, documents.count <= 2 else {
            throw file.error(
                .notADocument, line: documents.last?.node.line,
                "a flow is a list of commands, after a line of --- if it has a header")
        }
        // Maestro lets a header have keys of a team's own, which often hold anchors.
        let entries = try documents.dropLast().flatMap { try $0.entries() }
        let header = FlowFields(owner: commands, all: entries)
        for entry in entries where !Self.headerKeys.contains(entry.name) {
            guard
                let meant = Self.headerKeys.first(where: {
                    Spelling.isWithin(1, editsOf: $0.lowercased(), entry.name.lowercased())
                })
            else { continue }
            warn("\(entry.name) is not a key of a flow. Did you mean \(meant)?", at: entry)
        }
        if open.count == 1 { appID = try header["appId"]?.text() }
        return Flow(
            path: file.path, name: try header["name"]?.text() ?? file.path.fileStem,
            steps: try steps(in: header["onFlowStart"]) + steps(in: commands),
            environment: try Self.environment(in: header["env"]),
            cleanUp: try steps(in: header["onFlowComplete"]))
    }

    /// The flow that a step names, from its own file's folder.
    func flow(namedBy value: FlowValue) throws -> Flow {
        let path = try path(namedBy: value)
        let realPath = path.realPath
        guard !open.contains(realPath) else { throw value.error("\(path.fileName) includes itself") }
        guard open.count + (known[realPath]?.height ?? 1) <= Self.depthLimit else {
            throw value.error("flows are nested deeper than the limit of \(Self.depthLimit)")
        }
        let earlierHeight = exchange(&includedHeight, with: 0)
        let included =
            try known[realPath] ?? (flow(in: TextFile(contentsOf: URL(typedPath: path))), includedHeight + 1)
        known[realPath] = included
        includedHeight = max(earlierHeight, included.height)
        return included.flow
    }

    /// The text of the script that a step names. It is read once, however many steps run it.
    func script(namedBy value: FlowValue) throws -> String {
        let path = try path(namedBy: value)
        let realPath = path.realPath
        let text = try scripts[realPath] ?? TextFile(contentsOf: URL(typedPath: path)).text
        scripts[realPath] = text
        return text
    }

    func steps(in list: FlowValue?) throws -> [FlowStep] { try (list?.items ?? []).map(step) }

    func warn(_ message: String, at value: FlowValue) { warnings.append("\(value.error(message))") }

    static func environment(in value: FlowValue?) throws -> [(name: String, value: String)] {
        try (value?.entries() ?? []).map { ($0.name, $0.isNull ? "" : try $0.text()) }
    }

    private func path(namedBy value: FlowValue) throws -> String {
        let path = value.file.parentFolder.following(try value.text())
        guard path.fileExists else { throw value.error("there is no file \(path)") }
        return path
    }

    private func step(_ item: FlowValue) throws -> FlowStep {
        let entries =
            item.isScalar
            ? [FlowValue(node: .null(line: item.node.line), file: item.file, name: try item.text())]
            : try item.entries()
        guard let value = entries.first, entries.count == 1 else {
            throw (entries.dropFirst().first ?? item).error(
                "a step has one command. Indent its keys further, or start the next with a dash")
        }
        guard let command = FlowCommand.all[value.name] else {
            throw item.error(
                FlowCommand.lacking.contains(value.name)
                    ? "Onion does not have Maestro's command \(value.name)"
                    : Spelling.refusal(of: value.name, as: "command", among: FlowCommand.all.keys.sorted()))
        }
        let fields = try value.fields(command.keys + ["label", "optional"], shorthand: command.shorthand)
        let written = value.isNull || fields["commands"] != nil ? value.name : "\(value.name): \(value.source)"
        return FlowStep(
            file: item.file, line: item.node.line, title: try fields["label"]?.text() ?? written,
            isOptional: try fields["optional"]?.flag(), action: try command.read(fields, self))
    }
}
