import OnionDocuments
import OnionDrawing

public typealias _ImageLiteralType = UIImage

extension UIImage {
    public convenience init?(data: Data) { self.init(data: data, scale: 1) }

    public convenience init?(data: Data, scale: CGFloat) {
        let bitmap: Bitmap
        do {
            bitmap = try Bitmap.decode([UInt8](data))
        } catch {
            if error.isOurs { RuntimeLog.warn("An image cannot be read: \(error)") }
            return nil
        }
        self.init(cgImage: CGImage(bitmap), scale: scale, orientation: .up)
    }

    /// Takes the file's `@2x` or `@3x` sibling where there is one that suits the screen better.
    public convenience init?(contentsOfFile path: String) {
        self.init(file: path, traits: .current)
    }

    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        let (bundle, traits) = (bundle ?? .main, UITraitCollection.current.overridden(by: traitCollection?.values))
        guard !name.isEmpty, let folder = bundle.resourceURL else { return nil }
        if let values = ImageAsset(named: name, in: bundle)?.values(for: traits) {
            self.init(values)
        } else {
            self.init(file: folder.appendingPathComponent(name).path, traits: traits)
        }
    }

    public convenience init?(named name: String, in bundle: Bundle?, with configuration: Configuration?) {
        self.init(named: name, in: bundle, compatibleWith: nil)
    }

    public convenience init?(systemName name: String) { self.init(systemName: name, withConfiguration: nil) }

    /// A name that is not in our table gives a related symbol or a placeholder, since it most likely exists on iOS.
    public convenience init?(systemName name: String, withConfiguration configuration: Configuration?) {
        guard !name.isEmpty else { return nil }
        let known = Symbol(name: name)
        if known == nil { RuntimeLog.unsupported("The symbol \"\(name)\"") }
        let symbol = known ?? Symbol(relatedTo: name) ?? Symbol(placeholderFor: name)
        self.init(
            ImageValues(
                content: .symbol(symbol), scale: max(UITraitCollection.current.displayScale, 1),
                symbolStyle: configuration?.style ?? SymbolStyle(), flipsForRightToLeft: symbol.followsLayoutDirection))
    }

    /// A placeholder for a missing asset, at its known size.
    package convenience init(placeholder name: String, size: CGSize) {
        self.init(ImageValues(content: .placeholder(name: name), statedSize: size))
    }

    private convenience init?(file path: String, traits: UITraitCollection) {
        let length = [".png", ".jpg", ".jpeg", ".gif"].first(where: path.lowercased().hasSuffix)?.count
        let (stem, suffix) = length.map { (String(path.dropLast($0)), String(path.suffix($0))) } ?? (path, ".png")
        let ownScale = [2, 3].first { stem.hasSuffix("@\($0)x") } ?? 1
        let scales = traits.displayScale > 2 ? [3, 2] : [2, 3]
        let candidates = scales.map { ("\(stem)@\($0)x\(suffix)", $0) } + [(stem + suffix, ownScale), (path, ownScale)]
        guard let (file, scale) = candidates.first(where: { FileManager.default.isFile(atPath: $0.0) }) else {
            return nil
        }
        let data: Data
        do { data = try Data(projectFile: URL(fileURLWithPath: file)) } catch {
            RuntimeLog.warn("\(error)")
            return nil
        }
        self.init(data: data, scale: CGFloat(scale))
    }
}

extension FileManager {
    fileprivate func isFile(atPath path: String) -> Bool {
        var isFolder: ObjCBool = false
        return fileExists(atPath: path, isDirectory: &isFolder) && !isFolder.boolValue
    }
}
