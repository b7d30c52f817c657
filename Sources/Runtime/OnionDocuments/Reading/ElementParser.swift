import Foundation
private import FoundationXML

/// Turns XML into a tree of elements.
enum ElementParser {
    static func parse(_ source: SourceText) throws(Fault) -> Element {
        let builder = TreeBuilder()
        let parser = XMLParser(data: Data(source.bytes))
        parser.shouldResolveExternalEntities = false
        parser.delegate = builder
        // The parser reports success for a file that is cut off, so the tree is what tells.
        _ = parser.parse()
        if builder.fault == nil, builder.syntaxError == nil, let root = builder.root { return root }

        if let line = source.mergeMarkerLine { throw Fault.mergeMarker(line: line) }
        if let fault = builder.fault { throw fault }
        if let error = builder.syntaxError, error.line < source.lastLine || endsWell(source) {
            throw Fault(.malformed, line: error.line, "the XML is malformed: \(error.message)")
        }
        let place = builder.open.last.map { " inside <\($0.name)>, which starts on line \($0.line)" } ?? ""
        throw Fault(.cutOff, line: source.lastLine, "the file is cut off: it ends\(place.isEmpty ? " early" : place)")
    }

    private static func endsWell(_ source: SourceText) -> Bool {
        source.bytes.firstRange(of: Array("</document>".utf8)) != nil
    }
}

extension Fault {
    static func mergeMarker(line: Int) -> Fault {
        Fault(.mergeConflict, line: line, "a merge-conflict marker is in the file; resolve the conflict first")
    }
}

private final class TreeBuilder: NSObject, XMLParserDelegate {
    private(set) var open: [Element] = []
    private(set) var root: Element?
    private(set) var fault: Fault?
    private(set) var syntaxError: (line: Int, message: String)?

    private var holdsText: Bool = false
    private var count: Int = 0

    func parser(
        _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
        attributes: [String: String]
    ) {
        guard fault == nil, syntaxError == nil else { return }
        guard open.count < DocumentLimits.elementDepth else {
            let message = "the views are nested deeper than the limit of \(DocumentLimits.nesting)"
            return stop(parser, Fault(.limit, line: parser.lineNumber, message))
        }
        count += 1
        guard count <= DocumentLimits.elements else {
            let message = "the file has more XML elements than the limit of \(DocumentLimits.elements)"
            return stop(parser, Fault(.limit, line: parser.lineNumber, message))
        }
        open.append(Element(name: name, attributes: attributes, line: parser.lineNumber))
        holdsText = name == "string" || name == "mutableString"
    }

    func parser(_ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?) {
        guard fault == nil, syntaxError == nil, let element = open.popLast() else { return }
        holdsText = false
        if open.isEmpty { root = element } else { open[open.count - 1].children.append(element) }
    }

    func parser(_ parser: XMLParser, foundCharacters text: String) {
        if holdsText {
            open[open.count - 1].text += text
        } else if text.utf8.contains(where: { $0 > 0x20 }) {
            // What a half-resolved merge leaves is well-formed XML. The parser has reached the end of the text.
            let lines = text.split(separator: "\n", omittingEmptySubsequences: false)
            guard let index = lines.firstIndex(where: { $0.hasPrefix("=======") || $0.hasPrefix(">>>>>>>") })
            else { return }
            stop(parser, .mergeMarker(line: parser.lineNumber - (lines.count - 1 - index)))
        }
    }

    func parser(_ parser: XMLParser, foundCDATA block: Data) {
        if holdsText { open[open.count - 1].text += String(decoding: block, as: UTF8.self) }
    }

    func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
        guard syntaxError == nil else { return }
        syntaxError = (parser.lineNumber, Self.explanations[(error as NSError).code] ?? "a tag is not well formed")
        // The parser goes on, and may then take for markup what `SourceText` has taken for a comment. Aborting it
        // from here would free what it is reading.
        parser.delegate = nil
    }

    private func stop(_ parser: XMLParser, _ fault: Fault) {
        self.fault = self.fault ?? fault
        parser.abortParsing()
    }

    /// By libxml2's error codes, which are also `XMLParser.ErrorCode`'s raw values.
    private static let explanations: [Int: String] = [
        5: "there is text after the document's end", 9: "it holds a character that XML does not allow",
        23: "an & is not written as &amp;", 26: "it uses an entity that XML does not define",
        38: "an attribute holds a <, or lacks its closing quote", 39: "an attribute's value has no quotes",
        40: "an attribute lacks its closing quote", 41: "an attribute has no value",
        42: "an attribute is given twice", 45: "a comment is not closed",
        68: "a name is missing, or an & or < is not written as &amp; or &lt;", 73: "a tag is not closed with >",
        76: "an end tag does not match its start tag",
    ]
}
