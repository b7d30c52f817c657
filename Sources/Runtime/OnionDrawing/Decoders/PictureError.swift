/// Why an image could not be decoded.
package struct PictureError: Error, CustomStringConvertible {
    package let description: String
    /// Whether the file may be fine on iOS: this machine lacks a decoder, or the picture is beyond our limit.
    package var isOurs: Bool = false
}
