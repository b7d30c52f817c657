import Foundation

/// The input is a project file, an `.xcconfig`, an `Info.plist` and a workspace, with form feeds between them.
func fuzz(_ input: Data) {
    let paths = ["A.xcodeproj/project.pbxproj", "A.xcconfig", "Info.plist", "A.xcworkspace/contents.xcworkspacedata"]
    let parts = input.split(separator: 0x0C, maxSplits: paths.count - 1, omittingEmptySubsequences: false)
    for (path, part) in zip(paths, parts + Array(repeating: Data(), count: paths.count)) {
        mkdir(path.parentFolder, 0o700)
        _ = part.save(as: path)
    }
    _ = try? XcodeWorkspace.members(at: "A.xcworkspace")
    for target in (try? XcodeProject(at: "A.xcodeproj", console: Console()))?.contents.targets ?? [] {
        precondition(!target.module.name.utf8.contains(UInt8(ascii: "/")), "a module's name is a path")
        let info = InfoPlist.contents(for: target, console: Console())
        _ = try? PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
    }
}
