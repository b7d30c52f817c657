import Foundation

/// The input is a project file, an `.xcconfig`, an `Info.plist` and a workspace, with form feeds between them.
func fuzz(_ input: Data) {
    input.save(asParts: [
        "A.xcodeproj/project.pbxproj", "A.xcconfig", "Info.plist", "A.xcworkspace/contents.xcworkspacedata",
    ])
    _ = try? XcodeWorkspace.members(at: "A.xcworkspace")
    for target in (try? XcodeProject(at: "A.xcodeproj", console: Console()))?.contents.targets ?? [] {
        precondition(!target.module.name.utf8.contains(UInt8(ascii: "/")), "a module's name is a path")
        let info = InfoPlist.contents(for: target, console: Console())
        _ = try? PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
    }
}
