import Foundation
import OnionRewriteOrders
import OnionSystem

/// Runs the compiler on a module's rewritten copies, in a work folder of their own.
///
/// Of ours, the shared object links only frameworks. It binds to the runtime and library that this program exports, and to
/// the modules loaded before it.
final class ModuleCompiler {
    private typealias Run = (ending: ChildProcess.Ending, output: String)

    private static let options: [String] = [
        "-parse-as-library", "-suppress-warnings", "-diagnostic-style=llvm", "-no-color-diagnostics",
        "-enable-bare-slash-regex", "-package-name", "Project",
    ]
    private static let buildOptions: [String] = [
        "-emit-library", "-Onone", "-incremental", "-enable-batch-mode", "-continue-building-after-errors",
        // `onion check` finds the line of a mistake from the stack.
        "-gline-tables-only",
    ]
    /// Error messages that indicate a broken toolchain or a full disk. Cutting code would not fix them.
    private static let machineFaults: [String] = [
        "no such module", "missing required module", "could not build", "module compiled with", "compiled module was",
        "failed to load module", "unable to load standard library", "No space left",
    ]

    private let module: SourceModule
    private let dependencies: [BuiltModule]
    private let isImported: Bool
    private let jobs: Int
    private let console: Console
    private let work: WorkFolder
    private lazy var macroOptions: Result<[String], any Error> = Result { try askForMacroOptions() }

    var folder: URL { work.url }
    /// Copies are numbered, since a project may have two files of one name. They carry their originals' names inside.
    private(set) lazy var copies: [String] = module.sources.indices.map { [path = folder.path] in "\(path)/\($0).swift"
    }
    var standIns: String { folder.appending(path: "OnionStandIns.swift").path }

    /// The options that `#if swift(…)` and `#if hasFeature(…)` depend on.
    var languageOptions: [String] {
        ["-swift-version", module.swiftVersion] + module.featureOptions
            + (module.isMainActorByDefault ? ["-default-isolation", "MainActor"] : [])
    }

    /// The frameworks of ours that the module may import.
    var frameworks: [String] { Installation.frameworkNames(beside: [module.name] + dependencies.map(\.name)) }

    private var library: URL { folder.appending(path: BuiltModule.libraryName) }
    private var imports: URL { folder.appending(path: "Imports") }
    private var interface: URL { folder.appending(path: module.name + ".swiftmodule") }

    /// - Parameter isImported: Whether another module may import this one.
    init(module: SourceModule, dependencies: [BuiltModule], isImported: Bool, jobs: Int, console: Console) throws {
        (self.module, self.dependencies, self.isImported) = (module, dependencies, isImported)
        (self.jobs, self.console) = (jobs, console)
        let needed = [
            Installation.modules.appending(path: "UIKit.swiftmodule"), Installation.rewriter, Installation.frameworks,
        ]
        if let missing = needed.first(where: { !FileManager.default.fileExists(atPath: $0.path) }) {
            throw Problem(
                "building Swift needs \(missing.path). Use 'make release' to build onion, and 'make install' to move it."
            )
        }
        // Everything that affects the build, apart from the contents of the files.
        let fields =
            [Installation.stamp, "\(module)", "\(isImported)"] + dependencies.map(\.interfaceKey)
            + module.sources.map { URL(fileURLWithPath: $0).path }
        work = try WorkFolder(key: ContentHash(of: fields).text)
        // The compiler starts afresh if a search path changes, as that of an edited dependency does.
        for dependency in dependencies where dependency.outcome.interface != nil {
            let name = dependency.name + ".swiftmodule"
            guard !imports.appending(path: name).path.fileExists else { continue }
            try Data(contentsOf: dependency.folder.appending(path: name))
                .replaceFile(at: imports.appending(path: name), makingFolders: true)
        }
    }

    /// The errors outside function bodies.
    func checkDeclarations() throws -> [CompileError] {
        let options = ["-typecheck", "-wmo", "-Xfrontend", "-experimental-skip-all-function-bodies"]
        return try run([commonOptions + options + copies + [standIns]]).flatMap(errors)
    }

    /// The errors in some of the copies. The driver can only check them all, so this runs its jobs itself.
    func checkBodies(of numbers: [Int]) throws -> [CompileError] {
        let options = try ["-frontend", "-typecheck"] + commonOptions + macroOptions.get()
        let shares = Dictionary(grouping: numbers.enumerated()) { $0.offset % jobs }.sorted { $0.key < $1.key }
        let commands = shares.map { share in
            let own = Set(share.value.map(\.element))
            return options + copies.enumerated().flatMap { own.contains($0) ? ["-primary-file", $1] : [$1] } + [
                standIns
            ]
        }
        return try run(commands).flatMap(errors)
    }

    /// Compiles the files that have changed or failed since the last time.
    func compile(with entry: EntryFile?, afresh: Bool) throws -> [CompileError] {
        let entryFile = folder.appending(path: "OnionScreenEntries.swift")
        do {
            try CompilerInput.write(Data((entry?.text ?? "").utf8), to: entryFile)
        } catch {
            throw Problem("cannot write \(entryFile.path): \(error.cause)")
        }
        let files = copies + [standIns, entryFile.path]
        var options = commonOptions + Self.buildOptions + frameworkOptions + ["-j", "\(jobs)", "-o", library.path]
        if isImported { options += ["-emit-module", "-emit-module-path", interface.path] }
        return try work.compiling(afresh: afresh) { record in
            let map = ["-output-file-map", try writeOutputMap(for: files, record: record).path]
            return try run([options + map + files]).flatMap(errors)
        }
    }

    /// Returns a hash of the interface, if the module has one.
    func copyProducts(to folder: URL) throws -> String? {
        for file in isImported ? [library, interface] : [library] {
            try FileManager.default.copyItem(at: file, to: folder.appending(path: file.lastPathComponent))
        }
        guard isImported else { return nil }
        var hash = ContentHash()
        hash.add(try Data(contentsOf: interface))
        return hash.text
    }

    /// The linker keeps only the frameworks that the code uses, so no other is ever loaded.
    private var frameworkOptions: [String] {
        (["-L", Installation.frameworks.path, "-rpath", Installation.frameworks.path, "--push-state", "--as-needed"]
            + frameworks.map { "-l" + $0 } + ["--pop-state"]).flatMap { ["-Xlinker", $0] }
    }

    private var commonOptions: [String] {
        let folders =
            [imports] + dependencies.filter { $0.outcome.interface == nil }.map(\.folder) + [Installation.modules]
        return Self.options + ["-module-name", module.name] + languageOptions
            + (module.isTestable ? ["-enable-testing"] : [])
            + (folders.map(\.path) + dependencies.compactMap(\.include)).flatMap { ["-I", $0] }
            + module.defines.flatMap { ["-D", $0] }
    }

    /// Where the toolchain's macros are, which the driver would have passed on.
    private func askForMacroOptions() throws -> [String] {
        struct TargetInfo: Decodable {
            struct Paths: Decodable { let runtimeResourcePath: String }
            let paths: Paths
        }
        let answer = try run([["-print-target-info"]]).map(\.output).joined()
        guard let info = try? JSONDecoder().decode(TargetInfo.self, from: Data(answer.utf8)) else {
            throw Problem("the compiler failed on \(module.name): \(answer.prefix(2000))")
        }
        let host = info.paths.runtimeResourcePath + "/host"
        return [
            "-plugin-path", host + "/plugins", "-in-process-plugin-server-path",
            host + "/libSwiftInProcPluginServer.so",
        ]
    }

    /// Runs the compiler once for each list of arguments, all at the same time.
    private func run(_ commands: [[String]]) throws -> [Run] {
        let scratch = try ScratchFolder.temporary()
        defer { withExtendedLifetime(scratch) {} }
        let (start, compilers): (Date, [ChildProcess])
        do {
            start = Date()
            compilers = try commands.map { try ChildProcess("swiftc", $0, environment: scratch.toolEnvironment) }
        } catch {
            throw Problem("building Swift needs the Swift compiler on PATH: \(error)")
        }
        defer { console.showProgress(done: copies.count, of: copies.count) }
        var (outputs, running) = (compilers.map { _ in Data() }, Array(compilers.indices))
        while !running.isEmpty {
            if !Descriptor.waitForAny(of: running.map { compilers[$0].output }, seconds: 0.5) {
                console.showProgress(done: filesDone(since: start), of: copies.count)
            }
            running = running.filter { index in compilers[index].output.drain().map { outputs[index] += $0 } != nil }
        }
        return zip(compilers, outputs).map { ($0.wait(), String(decoding: $1, as: UTF8.self)) }
    }

    /// The compiler writes each file's dependencies when it has been through it, with or without errors.
    private func filesDone(since start: Date) -> Int {
        copies.count { copy in
            let attributes = try? FileManager.default.attributesOfItem(atPath: copy + ".swiftdeps")
            return (attributes?[.modificationDate] as? Date).map { $0 > start } == true
        }
    }

    /// Throws if the compiler has failed for another reason than the code.
    private func errors(of run: Run) throws -> [CompileError] {
        let (ending, output) = run
        guard ending != .exited(0) else { return [] }
        let errors = CompileError.all(in: output) + CompileError.crashes(in: output)
        let fault = errors.first { error in Self.machineFaults.contains { error.message.contains($0) } }
        guard !errors.isEmpty, fault == nil else {
            throw Problem("the compiler failed on \(module.name): \(fault?.description ?? String(output.prefix(2000)))")
        }
        return errors
    }

    private func writeOutputMap(for files: [String], record: URL) throws -> URL {
        var outputs = ["": ["swift-dependencies": record.path]]
        for file in files { outputs[file] = ["object": file + ".o", "swift-dependencies": file + ".swiftdeps"] }
        let map = folder.appending(path: "outputs.json")
        try JSONEncoder().encode(outputs).replaceFile(at: map)
        return map
    }
}
