/// Text that takes the place of a range of a file's bytes.
struct Edit: Codable, Hashable {
    /// What generated code is for, where an error in it costs less than the code around it.
    enum Purpose: Codable {
        /// It makes a member known by its Objective-C name.
        case exposure
        /// It makes a class known by name, with a way of making one.
        case registration
    }

    var range: Range<Int>
    var text: String
    var purpose: Purpose?
}

/// A text with edits made, which can tell where each of its bytes came from.
struct EditedText {
    private(set) var bytes: [UInt8] = []
    /// Each edit that was made, with the offset of its text in `bytes`.
    private var made: [(start: Int, edit: Edit)] = []

    /// An edit within a range that another replaces is dropped. Of two for the same range, the first is made.
    init(_ original: [UInt8], edits: [Edit]) {
        func rank(_ edit: Edit) -> (Int, Int) { (edit.range.lowerBound, edit.range.isEmpty ? .min : -edit.range.count) }
        var done = 0
        for edit in edits.sorted(by: { rank($0) < rank($1) }) where edit.range.lowerBound >= done {
            bytes += original[done..<edit.range.lowerBound]
            made.append((bytes.count, edit))
            bytes += edit.text.utf8
            done = edit.range.upperBound
        }
        bytes += original[done...]
    }

    /// The offset in the original, and the edit that wrote the byte, if one did.
    func origin(of offset: Int) -> (offset: Int, edit: Edit?) {
        guard let (start, edit) = made.last(where: { $0.start <= offset }) else { return (offset, nil) }
        let beyond = offset - start - edit.text.utf8.count
        guard beyond < 0 else { return (edit.range.upperBound + beyond, nil) }
        // Inserted text belongs to the token after it, unless it carries on from the one before.
        let carriesOn =
            edit.range.isEmpty && (edit.purpose != nil || ";),{".contains(edit.text.first { $0 != " " } ?? " "))
        return (edit.range.lowerBound - (carriesOn ? 1 : 0), edit)
    }
}
