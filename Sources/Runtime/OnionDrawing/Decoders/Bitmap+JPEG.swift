internal import COnionPangoCairo

extension Bitmap {
    /// The picture over white, since JPEG has no alpha. The quality is from 0 to 1.
    package func jpeg(quality: Double) throws(PictureError) -> [UInt8] {
        typealias Object = UnsafeMutableRawPointer?
        typealias New = @convention(c) (Object, Int32, Int32, Int32, Int32, Int32, Int32, Object, Object) -> Object
        typealias Save = @convention(c) (Object, Object, Object, UnsafePointer<CChar>, Object, Object, Object) -> Int32
        let library = try DecoderLibrary(.pixbuf)
        let new = try library.function("gdk_pixbuf_new_from_data", New.self)
        let save = try library.function("gdk_pixbuf_save_to_bufferv", Save.self)
        var samples = withWords { words in
            words.flatMap { word in [16, 8, 0].map { UInt8(truncatingIfNeeded: word >> $0 & 0xFF + 255 - word >> 24) } }
        }
        let percent = quality.isNaN ? 0 : Int(min(max(quality, 0), 1) * 100)
        var keys = [g_strdup("quality"), nil]
        var values = [g_strdup(String(percent)), nil]
        var (bytes, count): (Object, Int) = (nil, 0)
        defer {
            g_free(keys[0])
            g_free(values[0])
            g_free(bytes)
        }
        let isSaved = samples.withUnsafeMutableBytes { samples in
            let picture = new(samples.baseAddress, 0, 0, 8, Int32(width), Int32(height), Int32(width * 3), nil, nil)
            defer { g_object_unref(picture) }
            return save(picture, &bytes, &count, "jpeg", &keys, &values, nil) != 0
        }
        guard isSaved else { throw PictureError(description: "it cannot be saved as a JPEG file", isOurs: true) }
        return Array(UnsafeRawBufferPointer(start: bytes, count: count))
    }
}
