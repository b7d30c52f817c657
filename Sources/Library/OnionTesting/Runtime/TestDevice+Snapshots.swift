#if os(Linux)
    import UIKit

    extension TestDevice {
        /// Compares the screen, or one view on it, with its stored snapshot. The file's name has the device's
        /// configuration in it, so one call serves a whole matrix. See `assertSnapshot(of:as:named:record:)`.
        public func assertSnapshot(
            of view: UIView? = nil, as format: SnapshotFormat, named name: String? = nil,
            record: SnapshotRecording? = nil, file: StaticString = #filePath, function: String = #function,
            line: UInt = #line
        ) throws {
            advance(by: 0)
            let names = [name] + configuration.words
            try SnapshotAssertion(format: format, names: names, file: file, function: function, line: line)
                .check(view ?? window, record: record)
        }
    }
#endif
