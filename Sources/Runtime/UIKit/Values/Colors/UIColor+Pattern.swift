extension UIColor {
    /// A pattern is not drawn: the colour is the image's mean.
    public convenience init(patternImage image: UIImage) {
        RuntimeLog.unsupported("UIColor(patternImage:) (the average colour is drawn instead)")
        var pixel: [UInt8] = [0, 0, 0, 0]
        pixel.withUnsafeMutableBytes { memory in
            let context = CGContext(
                data: memory.baseAddress, width: 1, height: 1, bitsPerComponent: 8, bytesPerRow: 4,
                space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
            if let picture = image.cgImage { context?.draw(picture, in: CGRect(x: 0, y: 0, width: 1, height: 1)) }
        }
        let weight = CGFloat(max(pixel[3], 1))
        self.init(
            red: CGFloat(pixel[0]) / weight, green: CGFloat(pixel[1]) / weight, blue: CGFloat(pixel[2]) / weight,
            alpha: CGFloat(pixel[3]) / 255)
    }
}
