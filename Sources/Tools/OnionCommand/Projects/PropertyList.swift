import Foundation
import OnionDocuments

/// Reads `Info.plist`, `.strings` and `project.pbxproj`, which are all property lists.
enum PropertyList {
    static func dictionary(at path: String) throws -> [String: Any] {
        let url = URL(typedPath: path)
        if try Data(projectFile: url).starts(with: "bplist".utf8) {
            return try dictionary(BinaryPropertyList.value(at: path), from: path)
        }
        let file = try TextFile(contentsOf: url)
        guard file.start != nil else {
            if path.fileExtension == "strings" { return [:] }
            throw file.cutOff
        }
        let list: Any
        do {
            // The byte-order mark overrules the XML declaration, which names the encoding that the file had.
            list = try PropertyListSerialization.propertyList(from: Data(("\u{FEFF}" + file.text).utf8), format: nil)
        } catch {
            throw explanation(of: error as NSError, in: file)
        }
        return try dictionary(list, from: path)
    }

    private static func dictionary(_ list: Any, from path: String) throws -> [String: Any] {
        guard let dictionary = list as? [String: Any] else { throw Problem("\(path): this is not a dictionary") }
        return dictionary
    }

    /// Foundation tries XML and then the older format, and tells how each failed.
    private static func explanation(of error: NSError, in file: TextFile) -> DocumentError {
        let isXML = file.text.utf8.first { $0 > 0x20 } == UInt8(ascii: "<")
        // The second failure is an object of Core Foundation's, which shows its reason only in its description.
        let older = error.userInfo["kCFPropertyListOldStyleParsingError"].flatMap {
            "\($0)".firstMatch(of: /NSDebugDescription=(.*)\}/).map { String($0.1) }
        }
        let cause =
            (isXML ? nil : older) ?? error.userInfo[NSDebugDescriptionErrorKey] as? String
            ?? "this is not a property list"
        let place = cause.firstMatch(of: /\s(?:at|on) line (\d+)/)
        let line = place.flatMap { Int($0.1) }
        let lacksEnd = isXML && line == file.lastLine && !file.text.utf8.suffix(100).contains("</plist>".utf8)
        if lacksEnd || cause.contains(/(?i)unexpected EOF/) { return file.cutOff }
        if cause.contains("character ["), cause.contains("DTD") {
            return file.error(
                .entities, line: line, "the file defines entities, which are neither expanded nor fetched")
        }
        return file.error(.malformed, line: line, place.map { cause.replacing($0.0, with: "") } ?? cause)
    }
}
