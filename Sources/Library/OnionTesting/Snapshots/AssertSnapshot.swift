import UIKit

/// Compares a view with its stored snapshot, and throws a `TestFailure` that names the files to open if they differ.
///
/// ```swift
/// try assertSnapshot(of: cell, as: .frames)
/// ```
///
/// `name` tells apart several snapshots of one test. `record` says which snapshots are written: by default what
/// `ONION_RECORD` says, and without that the missing ones, but none where `CI` is set.
@preconcurrency @MainActor
public func assertSnapshot(
    of view: UIView, as format: SnapshotFormat, named name: String? = nil, record: SnapshotRecording? = nil,
    file: StaticString = #filePath, function: String = #function, line: UInt = #line
) throws {
    try SnapshotAssertion(format: format, names: [name], file: file, function: function, line: line)
        .check(view, record: record)
}

/// One call that compares or records a snapshot.
@MainActor
struct SnapshotAssertion {
    /// The line that has used each snapshot. Two that shared one would overwrite each other for ever.
    private static var owners: [URL: UInt] = [:]

    let format: SnapshotFormat
    let snapshot: SnapshotFile
    let file: StaticString
    let line: UInt

    func check(_ view: UIView, record: SnapshotRecording?) throws {
        guard let record = record ?? SnapshotRecording(environment: ProcessInfo.processInfo.environment) else {
            let words = SnapshotRecording.allCases.map(\.rawValue).joined(separator: ", ")
            throw failure("\(SnapshotRecording.variable) must be one of \(words).")
        }
        if let owner = Self.owners[snapshot.url], owner != line {
            throw failure("Line \(owner) also uses the snapshot \(snapshot.url.path). Tell them apart with named:.")
        }
        Self.owners[snapshot.url] = line
        view.layoutIfNeeded()
        do {
            try compare(view, record: record)
        } catch let error where !(error is TestFailure) {
            throw failure("The snapshot \(snapshot.url.path) cannot be used: \(error.localizedDescription)")
        }
    }

    private func compare(_ view: UIView, record: SnapshotRecording) throws {
        let actual = format.capture(view)
        guard let stored = try snapshot.read() else {
            if record != .never { return try snapshot.write(actual) }
            throw failure(
                "There is no snapshot at \(snapshot.url.path).\n\(try evidence(of: actual))\n"
                    + "Run the test with \(SnapshotFile.advice(toRecord: .missing)), and commit the file.")
        }
        guard stored != actual, let difference = try format.difference(snapshot.url, actual, view) else { return }
        if record == .changed { return try snapshot.write(actual) }
        let picture = try difference.picture.map { try snapshot.writeEvidence($0, suffix: "difference.png") }
        let lines = [
            "The snapshot does not match: \(difference.summary)", "Stored: \(snapshot.url.path)",
            try evidence(of: actual), picture.map { "Difference: \($0)" },
            "If the change is meant, run the test with \(SnapshotFile.advice(toRecord: .changed)).",
        ]
        throw failure(lines.compactMap { $0 }.joined(separator: "\n"))
    }

    private func evidence(of actual: Data) throws -> String {
        "Actual: \(try snapshot.writeEvidence(actual, suffix: "actual.\(format.fileExtension)"))"
    }

    private func failure(_ message: String) -> TestFailure { TestFailure(message, file: file, line: line) }
}

extension SnapshotAssertion {
    init(format: SnapshotFormat, names: [String?], file: StaticString, function: String, line: UInt) {
        // The arguments' labels are no part of the test's name.
        let end = function.hasSuffix(")") ? function.lastIndex(of: "(") : nil
        let names = [String(function[..<(end ?? function.endIndex)])] + names.compactMap { $0 }
        let snapshot = SnapshotFile(testFile: "\(file)", names: names, fileExtension: format.fileExtension)
        self.init(format: format, snapshot: snapshot, file: file, line: line)
    }
}
