import Foundation

extension String {
    /// A file that keeps its date is not compiled again.
    func write(ifChangedTo path: String) throws {
        let data = Data(utf8)
        if FileManager.default.contents(atPath: path) != data { try data.write(to: URL(filePath: path)) }
    }
}
