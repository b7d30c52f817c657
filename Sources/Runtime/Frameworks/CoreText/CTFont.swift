// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

public typealias CTFont = UIFont

public enum CTFontManagerScope: UInt32, Sendable { case none, process, persistent, user }

/// A name that no font has gives the system's font.
public func CTFontCreateWithName(_ name: CFString, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?)
    -> CTFont
{
    if matrix?.pointee.isIdentity == false { RuntimeLog.unsupported("A font's matrix") }
    let points = size > 0 ? size : 12
    return UIFont(name: name, size: points) ?? .systemFont(ofSize: points)
}

public func CTFontGetSize(_ font: CTFont) -> CGFloat { font.pointSize }
public func CTFontGetAscent(_ font: CTFont) -> CGFloat { font.ascender }
public func CTFontGetDescent(_ font: CTFont) -> CGFloat { -font.descender }
public func CTFontGetLeading(_ font: CTFont) -> CGFloat { font.leading }
public func CTFontGetCapHeight(_ font: CTFont) -> CGFloat { font.capHeight }
public func CTFontGetXHeight(_ font: CTFont) -> CGFloat { font.xHeight }
public func CTFontCopyPostScriptName(_ font: CTFont) -> CFString { font.fontName }
public func CTFontCopyFamilyName(_ font: CTFont) -> CFString { font.familyName }

@discardableResult
public func CTFontManagerRegisterFontsForURL(
    _ fontURL: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
    if let path = fontURL.path, AppFonts.add(URL(fileURLWithPath: path)) { return true }
    error?.pointee = Unmanaged.passRetained(NSError(domain: "com.apple.CoreText.CTFontManagerErrorDomain", code: 103))
    return false
}

/// The contents of a font file.
public final class CGFont {
    fileprivate let data: Data

    public init?(_ provider: CGDataProvider) {
        guard let bytes = provider.data, bytes.length > 0 else { return nil }
        data = Data(referencing: bytes)
    }
}

@discardableResult
public func CTFontManagerRegisterGraphicsFont(_ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?)
    -> Bool
{
    // Fonts are read from their files for as long as they are in use.
    let file = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString + ".font")
    try? font.data.write(to: file)
    return CTFontManagerRegisterFontsForURL(NSURL(fileURLWithPath: file.path), .process, error)
}
