import OnionDrawing
import OnionSystem

/// Draws what libqrencode encodes.
enum QRCode {
    private typealias Encode = @convention(c) (Int32, UnsafePointer<UInt8>, Int32, Int32) -> UnsafeRawPointer?
    private typealias Free = @convention(c) (UnsafeRawPointer) -> Void

    private static let library: SharedLibrary = SharedLibrary(required: .qrEncoder)

    /// A pixel for each module, within a white border of one. Nil if the message is empty or too long for a code.
    static func image(of message: Data, level: String?) -> CIImage? {
        let (encode, free): (Encode, Free) = (library.require("QRcode_encodeData"), library.require("QRcode_free"))
        let strength = ["L", "M", "Q", "H"].firstIndex(of: level ?? "") ?? 1
        guard let code = encode(Int32(clamping: message.count), [UInt8](message), 0, Int32(strength)) else {
            return nil
        }
        defer { free(code) }
        let side = Int(code.load(fromByteOffset: 4, as: Int32.self))
        let modules = code.load(fromByteOffset: 8, as: UnsafePointer<UInt8>.self)
        guard let bitmap = Bitmap(width: side + 2, height: side + 2) else { return nil }
        bitmap.withMutableWords { words in
            words.update(repeating: .max)
            for index in 0..<side * side where modules[index] & 1 == 1 {
                words[(index / side + 1) * (side + 2) + index % side + 1] = 0xFF00_0000
            }
        }
        return CIImage(CGImage(bitmap), in: CGRect(x: 0, y: 0, width: side + 2, height: side + 2), smooth: false)
    }
}
