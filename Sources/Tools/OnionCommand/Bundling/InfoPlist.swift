import Foundation
import OnionSystem

/// Makes an app's `Info.plist` as Xcode does: from the file, with its variables filled in, and from build settings.
enum InfoPlist {
    private static let settingKeys: [String: String] = [
        "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleName": "PRODUCT_NAME",
        "CFBundleShortVersionString": "MARKETING_VERSION", "CFBundleVersion": "CURRENT_PROJECT_VERSION",
        "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE",
        "NSAccentColorName": "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME",
    ]

    static func contents(for target: Target, console: Console) -> [String: Any] {
        let settings = target.settings
        var info: [String: Any] = settingKeys.compactMapValues { settings[$0] }
        for (key, value) in settings.all(withPrefix: "INFOPLIST_KEY_") {
            let name = key.replacing("_iPhone", with: "~iphone").replacing("_iPad", with: "~ipad")
            if key.hasPrefix("UISupportedInterfaceOrientations") {
                info[name] = value.split(separator: " ").map(String.init)
            } else {
                info[name] = ["YES", "NO"].contains(value) ? value == "YES" : value
            }
        }
        do {
            let stored = try target.infoPlist.map { try dictionary(at: $0, settings: settings) } ?? [:]
            info.merge(stored.mapValues { expand($0, with: settings) }) { $1 }
        } catch {
            console.report(error)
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
