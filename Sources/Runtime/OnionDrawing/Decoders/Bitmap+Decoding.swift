extension Bitmap {
    /// The formats that can be decoded, with the identifiers of their types.
    private static let formats: [(name: String, type: String, signature: [UInt8])] = [
        ("png", "public.png", PNGEncoder.signature), ("jpeg", "public.jpeg", [0xFF, 0xD8]),
        ("gif", "com.compuserve.gif", Array("GIF8".utf8)), ("bmp", "com.microsoft.bmp", Array("BM".utf8)),
    ]

    /// The identifier of a file's type, if it is one that can be decoded.
    package static func type(of bytes: [UInt8]) -> String? { formats.first { bytes.starts(with: $0.signature) }?.type }

    /// Decodes a PNG, JPEG, GIF or BMP file, whatever its name claims.
    package static func decode(_ bytes: [UInt8]) throws(PictureError) -> Bitmap {
        guard let format = formats.first(where: { bytes.starts(with: $0.signature) })?.name else {
            throw PictureError(description: "it is not a PNG, JPEG, GIF or BMP file")
        }
        return format == "png" ? try Bitmap(png: bytes) : try PixbufLoader(bytes, format: format).picture()
    }

    /// Every frame of a GIF file, with the seconds that it is shown for. Any other file has one.
    package static func decodeFrames(_ bytes: [UInt8]) throws(PictureError) -> [(bitmap: Bitmap, seconds: Double)] {
        type(of: bytes) == "com.compuserve.gif"
            ? try PixbufLoader(bytes, format: "gif").frames() : [(try decode(bytes), 0)]
    }
}
