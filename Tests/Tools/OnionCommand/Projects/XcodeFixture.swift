/// Writes a `project.pbxproj` in few words.
struct XcodeFixture {
    private var objects: [String] = []
    private var children: [String] = []
    private var targets: [String] = []
    private var packages: [String] = []

    /// A project with one target, whose files are those of a synchronised folder of its name.
    static func single(_ name: String, type: String = "application") -> String {
        var project = XcodeFixture()
        project.target(name, type: type)
        return project.text
    }

    var text: String {
        """
        { rootObject = project; objects = {
        project = { isa = PBXProject; mainGroup = main; targets = \(list(targets)); packageReferences = \(list(packages)); };
        main = { isa = PBXGroup; children = \(list(children)); };
        \(objects.joined(separator: "\n"))
        }; }
        """
    }

    @discardableResult
    mutating func folder(_ path: String) -> String {
        children.append(add("isa = PBXFileSystemSynchronizedRootGroup; path = \"\(path)\";"))
        return children.last ?? ""
    }

    /// The fields of a build phase's entry for a file.
    mutating func file(_ path: String, in tree: String = "<group>") -> String {
        children.append(add("isa = PBXFileReference; path = \"\(path)\"; sourceTree = \"\(tree)\";"))
        return "fileRef = \(children.last ?? "");"
    }

    mutating func built(_ product: String) -> String { file(product, in: "BUILT_PRODUCTS_DIR") }

    /// The fields of a build phase's entry for a package's product.
    mutating func product(_ name: String, from address: String? = nil) -> String {
        let package = address.map { add("repositoryURL = \"\($0)\";") }
        packages += package.map { [$0] } ?? []
        return "productRef = \(add("productName = \(name); " + (package.map { "package = \($0);" } ?? "")));"
    }

    /// - Parameter phases: The entries of each phase, by the middle of its class's name.
    @discardableResult
    mutating func target(
        _ name: String, type: String = "application", product: String? = nil, hasFolder: Bool = true,
        settings: String = "", dependencies: [String] = [], phases: [String: [String]] = [:]
    ) -> String {
        let phases = phases.sorted { $0.key < $1.key }.map { kind, entries in
            add("isa = PBX\(kind)BuildPhase; files = \(list(entries.map { add($0) }));")
        }
        let configurations = add("buildConfigurations = (\(add("name = Debug; buildSettings = { \(settings) };")));")
        let fields = """
            name = "\(name)"; productType = "com.apple.product-type.\(type)"; buildPhases = \(list(phases));
            fileSystemSynchronizedGroups = (\(hasFolder ? folder(name) : "")); buildConfigurationList = \(configurations);
            dependencies = \(list(dependencies.map { add("target = \($0);") }));
            productReference = \(add("path = \"\(product ?? name + ".product")\";"));
            """
        targets.append(add(fields))
        return targets.last ?? ""
    }

    private mutating func add(_ fields: String) -> String {
        objects.append("o\(objects.count) = { \(fields) };")
        return "o\(objects.count - 1)"
    }

    private func list(_ ids: [String]) -> String { "(\(ids.joined(separator: ", ")))" }
}

func manifest(_ arguments: String, before: String = "") -> String {
    "// swift-tools-version:5.9\nimport PackageDescription\n\(before)\nlet package = Package(\(arguments))"
}

func libraryManifest(_ name: String) -> String {
    manifest(#"name: "N", products: [.library(name: "N", targets: ["N"])], targets: [.target(name: "N")]"#)
        .replacing(#""N""#, with: "\"\(name)\"")
}

func workspace(of members: String...) -> String {
    "<Workspace>" + members.map { "<FileRef location='group:\($0)'/>" }.joined() + "</Workspace>"
}
