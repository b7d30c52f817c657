@testable import OnionCommand

/// An app that links a framework of the same project, beside a Mac app and tests.
let pizzeriaProject = """
    // !$*UTF8*$!
    { archiveVersion = 1; rootObject = project; objects = {
    project = { isa = PBXProject; mainGroup = main; targets = (mac, tests, app, kit, gone); buildConfigurationList = shared; };
    main = { isa = PBXGroup; sourceTree = "<group>"; children = (group, folder, config); };
    group = { isa = PBXGroup; path = app; sourceTree = "<group>"; children = (delegate, variants, unused, legacy); };
    delegate = { isa = PBXFileReference; path = AppDelegate.swift; sourceTree = "<group>"; };
    unused = { isa = PBXFileReference; path = Unused.swift; sourceTree = "<group>"; };
    legacy = { isa = PBXFileReference; path = "App/../Old Code/Legacy.m"; sourceTree = SOURCE_ROOT; };
    variants = { isa = PBXVariantGroup; name = Main.storyboard; sourceTree = "<group>"; children = (base); };
    base = { isa = PBXFileReference; path = Base.lproj/Main.storyboard; sourceTree = "<group>"; };
    config = { isa = PBXFileReference; path = Shared.xcconfig; sourceTree = "<group>"; };
    folder = { isa = PBXFileSystemSynchronizedRootGroup; path = Kit; sourceTree = "<group>"; exceptions = (notInKit, inApp); };
    notInKit = { isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = kit; membershipExceptions = (AppOnly.swift); };
    inApp = { isa = PBXFileSystemSynchronizedBuildFileExceptionSet; target = app; membershipExceptions = (AppOnly.swift); };
    shared = { buildConfigurations = (sharedDebug); };
    sharedDebug = { name = Debug; baseConfigurationReference = config; buildSettings = { SDKROOT = iphoneos; }; };
    own = { buildConfigurations = (ownRelease, ownDebug); };
    ownRelease = { name = Release; buildSettings = { PRODUCT_NAME = Wrong; }; };
    ownDebug = { name = Debug; buildSettings = { INFOPLIST_FILE = "$(SRCROOT)/App/Info.plist"; GENERATE_INFOPLIST_FILE = YES;
      SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) OVEN"; INFOPLIST_KEY_UIMainStoryboardFile = Main; }; };
    macOnly = { buildConfigurations = (macDebug); };
    macDebug = { name = Debug; buildSettings = { SDKROOT = macosx; }; };
    mac = { name = Desktop; productType = "com.apple.product-type.application"; buildConfigurationList = macOnly; };
    tests = { name = Tests; productType = "com.apple.product-type.bundle.unit-test"; };
    kit = { name = Kit; productType = "com.apple.product-type.framework"; fileSystemSynchronizedGroups = (folder); };
    app = { name = "Pizza App"; productType = "com.apple.product-type.application"; buildConfigurationList = own;
      buildPhases = (sources, resources); dependencies = (onKit); };
    onKit = { target = kit; };
    sources = { isa = PBXSourcesBuildPhase; files = (file1, file2); };
    resources = { isa = PBXResourcesBuildPhase; files = (file3); };
    file1 = { fileRef = delegate; }; file2 = { fileRef = legacy; }; file3 = { fileRef = variants; };
    }; }
    """

extension Workspace {
    static func pizzeria() throws -> Workspace {
        try Workspace([
            "Pizzeria.xcodeproj/project.pbxproj": pizzeriaProject,
            "Shared.xcconfig": "// Shared\nSWIFT_ACTIVE_COMPILATION_CONDITIONS = DEBUG // always\n",
            "App/AppDelegate.swift": "", "App/Unused.swift": "", "Old Code/Legacy.m": "",
            "App/Base.lproj/Main.storyboard": storyboard("A").replacing(
                "useAutolayout", with: #"initialViewController="controller0" useAutolayout"#),
            "App/Unused.storyboard": storyboard("B"),
            "App/Info.plist":
                "<plist><dict><key>Names</key><array><string>$(PRODUCT_MODULE_NAME).${PRODUCT_NAME:rfc1034identifier}</string></array></dict></plist>",
            "Kit/Deep/Oven.swift": "", "Kit/AppOnly.swift": "", "Kit/Art.xcassets/Contents.json": "{}",
        ])
    }

    /// The one that the program's runs use.
    var cache: BuildCache { BuildCache(environment: ["ONION_CACHE": folder.path.following("../cache")]) }

    func inputs(_ path: String = "", target: String? = nil, scheme: String? = nil, configuration: String? = nil)
        -> Inputs
    {
        let choice = BuildChoice(target: target, scheme: scheme, configuration: configuration)
        return Inputs(paths: [folder.path.following(path)], choice: choice, cache: cache, console: Console())
    }

    /// Paths without this folder's own.
    func relative(_ paths: [String]) -> [String] { paths.map { $0.replacing(folder.path + "/", with: "") } }
}
