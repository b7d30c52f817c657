// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let kUTTypeItem: CFString = UTType.item.identifier
public let kUTTypeContent: CFString = UTType.content.identifier
public let kUTTypeData: CFString = UTType.data.identifier
public let kUTTypeDirectory: CFString = UTType.directory.identifier
public let kUTTypeFolder: CFString = UTType.folder.identifier
public let kUTTypeURL: CFString = UTType.url.identifier
public let kUTTypeFileURL: CFString = UTType.fileURL.identifier
public let kUTTypeText: CFString = UTType.text.identifier
public let kUTTypePlainText: CFString = UTType.plainText.identifier
public let kUTTypeUTF8PlainText: CFString = UTType.utf8PlainText.identifier
public let kUTTypeRTF: CFString = UTType.rtf.identifier
public let kUTTypeHTML: CFString = UTType.html.identifier
public let kUTTypeXML: CFString = UTType.xml.identifier
public let kUTTypeJSON: CFString = UTType.json.identifier
public let kUTTypePropertyList: CFString = UTType.propertyList.identifier
public let kUTTypePDF: CFString = UTType.pdf.identifier
public let kUTTypeVCard: CFString = UTType.vCard.identifier
public let kUTTypeImage: CFString = UTType.image.identifier
public let kUTTypeJPEG: CFString = UTType.jpeg.identifier
public let kUTTypePNG: CFString = UTType.png.identifier
public let kUTTypeGIF: CFString = UTType.gif.identifier
public let kUTTypeTIFF: CFString = UTType.tiff.identifier
public let kUTTypeMovie: CFString = UTType.movie.identifier
public let kUTTypeVideo: CFString = UTType.video.identifier
public let kUTTypeMPEG4: CFString = UTType.mpeg4Movie.identifier
public let kUTTypeQuickTimeMovie: CFString = UTType.quickTimeMovie.identifier
public let kUTTypeAudio: CFString = UTType.audio.identifier
public let kUTTypeMP3: CFString = UTType.mp3.identifier
public let kUTTypeArchive: CFString = UTType.archive.identifier
public let kUTTypeZipArchive: CFString = UTType.zip.identifier
public let kUTTagClassFilenameExtension: CFString = "public.filename-extension"
public let kUTTagClassMIMEType: CFString = "public.mime-type"

/// Stands for `Unmanaged<CFString>`, which cannot hold the `String` that a `CFString` is here.
public struct UnmanagedString {
    fileprivate let text: CFString

    public func takeRetainedValue() -> CFString { text }
    public func takeUnretainedValue() -> CFString { text }
}

public func UTTypeConformsTo(_ inUTI: CFString, _ inConformsToUTI: CFString) -> Bool {
    UTType(unchecked: inUTI).conforms(to: UTType(unchecked: inConformsToUTI))
}
public func UTTypeEqual(_ inUTI1: CFString, _ inUTI2: CFString) -> Bool { inUTI1.lowercased() == inUTI2.lowercased() }

public func UTTypeCreatePreferredIdentifierForTag(
    _ inTagClass: CFString, _ inTag: CFString, _ inConformingToUTI: CFString?
) -> UnmanagedString? {
    (inTagClass == kUTTagClassMIMEType ? UTType(mimeType: inTag) : UTType(filenameExtension: inTag)).map {
        UnmanagedString(text: $0.identifier)
    }
}

public func UTTypeCopyPreferredTagWithClass(_ inUTI: CFString, _ inTagClass: CFString) -> UnmanagedString? {
    let type = UTType(unchecked: inUTI)
    return (inTagClass == kUTTagClassMIMEType ? type.preferredMIMEType : type.preferredFilenameExtension).map(
        UnmanagedString.init)
}
