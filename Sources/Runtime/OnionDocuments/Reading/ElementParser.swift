import OnionFormats

/// Turns XML into a tree of elements.
final class ElementParser: XMLReaderDelegate {
    /// The elements that have started and not yet ended, outermost first.
    private var open: [Element] = []
    private var root: Element?
    private var holdsText: Bool = false
    private var count: Int = 0
    private let isInterface: Bool

    private init(isInterface: Bool) { self.isInterface = isInterface }

    /// - Parameters:
    ///   - file: The XML.
    ///   - isInterface: Whether errors are to speak of storyboards and their views.
    static func parse(_ file: TextFile, isInterface: Bool = true) throws(DocumentError) -> Element {
        guard let start = file.start else { throw file.cutOff }
        let firstLine = file.text.utf8.line(at: start)
        guard file.text.utf8[start] == UInt8(ascii: "<") else {
            let message = isInterface ? "this is not a storyboard or xib: it is not XML" : "the file is not XML"
            throw file.error(.notADocument, line: firstLine, message)
        }
        let parser = ElementParser(isInterface: isInterface)
        do {
            // XML allows no blank line before its declaration, but a paste easily leaves one.
            try XMLReader.read(String(file.text[start...]), firstLine: firstLine, delegate: parser)
        } catch let error as SyntaxError {
            throw parser.explain(error, in: file)
        } catch {
            throw (error as? UnlocatedError ?? UnlocatedError(.malformed, "\(error)")).located(in: file.path)
        }
        guard let root = parser.root else { throw file.cutOff }
        return root
    }

    private func explain(_ error: SyntaxError, in file: TextFile) -> DocumentError {
        // A comment that is never closed also runs to the end of the file, though the file is whole.
        let isWhole = open.first.map { file.text.utf8.suffix(100).contains("</\($0.name)>".utf8) } ?? false
        guard error.kind == .endsEarly, !isWhole else {
            return file.error(.malformed, line: error.line, "the XML is malformed: \(error.message)")
        }
        guard let element = open.last else { return file.cutOff }
        return file.error(
            .cutOff, line: file.lastLine,
            "the file is cut off: it ends inside <\(element.name)>, which starts on line \(element.line)")
    }

    func foundDoctype(named name: String, line: Int) throws {
        if name == "plist", isInterface {
            throw UnlocatedError(
                .compiled, "this is a property list, perhaps a compiled nib; \(SourceFile.compiledAdvice)")
        }
        throw UnlocatedError(
            .entities, line: line,
            "the file has a DOCTYPE, which Xcode never writes; entities are neither expanded nor fetched")
    }

    func didStartElement(_ name: String, attributes: [String: String], line: Int) throws {
        guard open.count < DocumentLimits.elementDepth else {
            let (parts, limit) =
                isInterface ? ("views", DocumentLimits.nesting) : ("XML elements", DocumentLimits.elementDepth)
            throw UnlocatedError(.limit, line: line, "the \(parts) are nested deeper than the limit of \(limit)")
        }
        count += 1
        guard count <= DocumentLimits.elements else {
            throw UnlocatedError(
                .limit, line: line, "the file has more XML elements than the limit of \(DocumentLimits.elements)")
        }
        open.append(Element(name: name, attributes: attributes, line: line))
        holdsText = name == "string" || name == "mutableString"
    }

    func didEndElement() {
        let element = open.removeLast()
        holdsText = false
        if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    func foundText(_ bytes: UnsafeRawBufferPointer, line: Int) throws {
        if holdsText {
            open[open.count - 1].text += String(decoding: bytes, as: UTF8.self)
        } else if bytes.count >= 7, bytes[0] > 0x20,
            ["=======", ">>>>>>>"].contains(where: { bytes.starts(with: $0.utf8) })
        {
            // What a half-resolved merge leaves is well-formed XML.
            throw UnlocatedError.mergeMarker(line: line)
        }
    }
}
