// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import Synchronization

// The functions of Core Foundation in which `Bundle`'s methods end. Its objects are Foundation's too.

@_spi(OnionRuntime) public typealias _CFObject = UnsafeMutableRawPointer?

private enum Original {
    static let resource: @convention(c) (_CFObject, _CFObject, _CFObject, _CFObject, _CFObject) -> _CFObject =
        nextDefinition(of: "CFBundleCopyResourceURLForLocalization")
    static let resources: @convention(c) (_CFObject, _CFObject, _CFObject, _CFObject) -> _CFObject =
        nextDefinition(of: "CFBundleCopyResourceURLsOfTypeForLocalization")
    static let folder: @convention(c) (_CFObject) -> _CFObject = nextDefinition(of: "CFBundleCopyResourcesDirectoryURL")
}

private let localizedInfos: Mutex<[[String]: Int]> = Mutex([:])

private func object<Object: AnyObject>(_ pointer: _CFObject, as type: Object.Type) -> Object? {
    pointer.map { Unmanaged<Object>.fromOpaque($0).takeUnretainedValue() }
}

private func text(_ pointer: _CFObject) -> String? { object(pointer, as: NSString.self).map { String($0) } }

private func texts(_ pointer: _CFObject) -> [String]? {
    object(pointer, as: NSArray.self)?.compactMap { $0 as? String }
}

private func retained(_ object: AnyObject) -> _CFObject { Unmanaged.passRetained(object).toOpaque() }

private func borrowing<Result>(_ text: String, _ body: (_CFObject) -> Result) -> Result {
    let string = NSString(string: text)
    return withExtendedLifetime(string) { body(Unmanaged.passUnretained(string).toOpaque()) }
}

private func folder(of bundle: _CFObject) -> String {
    Original.folder(bundle).flatMap { Unmanaged<NSURL>.fromOpaque($0).takeRetainedValue().path } ?? ""
}

private func searchList(of bundle: _CFObject) -> [String] {
    BundleLocalizations.searchList(ofFolder: folder(of: bundle), language: LanguageChoice.current.bundleLanguage)
}

@_spi(OnionRuntime) @_cdecl("CFBundleCopyLocalizedString")
public func _localizedString(in bundle: _CFObject, key: _CFObject, value: _CFObject, table: _CFObject) -> _CFObject {
    let table = StringTable.named(text(table), inFolder: folder(of: bundle))
    return retained(NSString(string: table.text(forKey: text(key) ?? "", value: text(value))))
}

/// A file for the device, such as `Help~ipad.html`, comes before the plain one.
@_spi(OnionRuntime) @_cdecl("CFBundleCopyResourceURL")
public func _resourceURL(in bundle: _CFObject, name: _CFObject, type: _CFObject, folder: _CFObject) -> _CFObject {
    let languages = searchList(of: bundle)
    func find(_ name: _CFObject) -> _CFObject {
        for language in languages {
            if let url = borrowing(language, { Original.resource(bundle, name, type, folder, $0) }) { return url }
        }
        return nil
    }
    guard var variant = text(name), !variant.isEmpty else { return find(name) }
    let end = text(type)?.isEmpty == false ? nil : variant.lastIndex(of: ".")
    variant.insert(contentsOf: "~" + ScreenVariants.current.device, at: end ?? variant.endIndex)
    return borrowing(variant, find) ?? find(name)
}

@_spi(OnionRuntime) @_cdecl("CFBundleCopyResourceURLsOfType")
public func _resourceURLs(in bundle: _CFObject, type: _CFObject, folder: _CFObject) -> _CFObject {
    borrowing(searchList(of: bundle)[0]) { Original.resources(bundle, type, folder, $0) }
}

/// It has all the keys, since `object(forInfoDictionaryKey:)` on Linux looks nowhere else once there is one.
@_spi(OnionRuntime) @_cdecl("CFBundleGetLocalInfoDictionary")
public func _localizedInfo(of bundle: _CFObject) -> _CFObject {
    let key = [folder(of: bundle), LanguageChoice.current.bundleLanguage]
    if let address = localizedInfos.withLock({ $0[key] }) { return UnsafeMutableRawPointer(bitPattern: address) }
    let table = StringTable.named("InfoPlist", inFolder: key[0])
    guard !table.isEmpty else { return nil }
    let info = StringTable.propertyList(at: key[0] + "/Info.plist") ?? [:]
    let merged = retained(NSDictionary(dictionary: info.merging(table.plainTexts) { $1 }))
    localizedInfos.withLock { $0[key] = Int(bitPattern: merged) }
    return merged
}

@_spi(OnionRuntime) @_cdecl("CFBundleCopyBundleLocalizations")
public func _localizations(of bundle: _CFObject) -> _CFObject {
    let folder = folder(of: bundle)
    let base = FileManager.default.fileExists(atPath: folder + "/Base.lproj") ? ["Base"] : []
    return retained(NSArray(array: BundleLocalizations.of(folder: folder).names + base))
}

@_spi(OnionRuntime) @_cdecl("CFBundleCopyPreferredLocalizationsFromArray")
public func _preferredLocalizations(among available: _CFObject) -> _CFObject {
    retained(NSArray(array: preferred(among: texts(available) ?? [], for: [LanguageChoice.current.bundleLanguage])))
}

@_spi(OnionRuntime) @_cdecl("CFBundleCopyLocalizationsForPreferences")
public func _preferredLocalizations(among available: _CFObject, for preferences: _CFObject) -> _CFObject {
    let wanted = texts(preferences) ?? [LanguageChoice.current.deviceLanguage]
    return retained(NSArray(array: preferred(among: texts(available) ?? [], for: wanted)))
}

private func preferred(among available: [String], for languages: [String]) -> [String] {
    (languages + ["en"]).lazy.map { LanguageTag.matches(for: $0, among: available) }.first { !$0.isEmpty }
        ?? Array(available.prefix(1))
}
