import Foundation
import OnionSystem

/// Makes an app's `Info.plist` as Xcode does: from the file, with its variables filled in, and from build settings.
enum InfoPlist {
    private static let settingKeys: [String: String] = [
        "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleName": "PRODUCT_NAME",
        "CFBundleShortVersionString": "MARKETING_VERSION", "CFBundleVersion": "CURRENT_PROJECT_VERSION",
        "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE", "CFBundlePackageType": "PRODUCT_BUNDLE_PACKAGE_TYPE",
    ]

    /// Generated keys are merged into the file's. Without `GENERATE_INFOPLIST_FILE`, no `INFOPLIST_KEY_` setting counts.
    static func contents(for target: Target, console: Console) -> [String: Any] {
        let settings = target.settings
        var info: [String: Any] = ["CFBundleDevelopmentRegion": settings["DEVELOPMENT_LANGUAGE"] ?? "en"]
        do {
            let stored = try target.infoPlist.map { try dictionary(at: $0, settings: settings) } ?? [:]
            let expands = settings.flag("INFOPLIST_EXPAND_BUILD_SETTINGS") != false
            info.merge(stored.mapValues { expands ? expand($0, with: settings) : $0 }) { $1 }
        } catch {
            console.report(error)
        }
        // A library has no list at all, and stands for the app here.
        if settings.flag("GENERATE_INFOPLIST_FILE") ?? (target.infoPlist == nil) {
            info.merge(generatedKeys(from: settings), uniquingKeysWith: merged)
        }
        info["NSAccentColorName"] =
            settings["ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME"] ?? info["NSAccentColorName"]
        info["MinimumOSVersion"] = settings["IPHONEOS_DEPLOYMENT_TARGET"] ?? info["MinimumOSVersion"]
        let families = settings["TARGETED_DEVICE_FAMILY"]?.split { !$0.isNumber }.compactMap { Int($0) }
        if target.kind == .app, let families { info["UIDeviceFamily"] = families.filter { $0 <= 2 } }
        return info
    }

    /// A list is added to the file's, and a dictionary's keys are, one level deep. Any other value overwrites.
    private static func merged(_ stored: Any, _ generated: Any) -> Any {
        switch (stored, generated) {
        case (let old as [String], let new as [String]): (old + new).uniqued { $0 }
        case (let old as [String: Any], let new as [String: Any]): old.merging(new) { $1 }
        default: generated
        }
    }

    private static func generatedKeys(from settings: BuildSettings) -> [String: Any] {
        var info: [String: Any] = settingKeys.compactMapValues { settings[$0] }
        info["CFBundleInfoDictionaryVersion"] = "6.0"
        info["LSRequiresIPhoneOS"] = true
        for (key, value) in settings.all(withPrefix: "INFOPLIST_KEY_") where !key.hasSuffix("_Generation") {
            let name = key.replacing("_iPhone", with: "~iphone").replacing("_iPad", with: "~ipad")
            if key.hasPrefix("UISupportedInterfaceOrientations") || key == "UIRequiredDeviceCapabilities" {
                info[name] = settings.words("INFOPLIST_KEY_" + key)
            } else {
                info[name] = ["YES", "NO"].contains(value) ? value == "YES" : value
            }
        }
        if settings.flag("INFOPLIST_KEY_UILaunchScreen_Generation") == true {
            info["UILaunchScreen"] = [String: Any]()
        }
        if settings.flag("INFOPLIST_KEY_UIApplicationSceneManifest_Generation") == true {
            info["UIApplicationSceneManifest"] = [
                "UIApplicationSupportsMultipleScenes": true, "UISceneConfigurations": [String: Any](),
            ]
        }
        return info
    }

    /// A file with `#ifdef` in it goes through the toolchain's C preprocessor, if the project asks for that.
    private static func dictionary(at path: String, settings: BuildSettings) throws -> [String: Any] {
        guard settings["INFOPLIST_PREPROCESS"] == "YES" else { return try PropertyList.dictionary(at: path) }
        let scratch = try ScratchFolder.temporary()
        defer { withExtendedLifetime(scratch) {} }
        let result = scratch.url.appending(path: path.fileName).path
        let definitions = settings.words("INFOPLIST_PREPROCESSOR_DEFINITIONS").map { "-D" + $0 }
        let options = ["-E", "-P", "-traditional", "-undef", "-w", "-x", "c", "-o", result]
        let clang = try ChildProcess(
            Prerequisite.clang.program?.path ?? "clang", options + definitions + [path.realPath])
        let output = String(decoding: clang.readAllOutput(), as: UTF8.self)
        guard clang.wait() == .exited(0) else { throw Problem("\(path): cannot preprocess it: \(output.prefix(500))") }
        do {
            return try PropertyList.dictionary(at: result)
        } catch {
            throw Problem("\(error)".replacing(result, with: path + ", once preprocessed"))
        }
    }

    private static func expand(_ value: Any, with settings: BuildSettings) -> Any {
        switch value {
        case let text as String: settings.expand(text)
        case let list as [Any]: list.map { expand($0, with: settings) }
        case let dictionary as [String: Any]: dictionary.mapValues { expand($0, with: settings) }
        default: value
        }
    }
}
