// Images are decoded when they are made, so nothing is left to prepare but a thumbnail.
extension UIImage {
    public func preparingForDisplay() -> UIImage? { self }
    public func byPreparingForDisplay() async -> UIImage? { self }
    public func prepareForDisplay(completionHandler: @escaping (UIImage?) -> Void) {
        callBack { completionHandler(self) }
    }

    /// The largest picture of the same shape that fits in `size`, in pixels.
    public func preparingThumbnail(of size: CGSize) -> UIImage? {
        let factor = min(size.width / self.size.width, size.height / self.size.height)
        guard factor.isFinite, factor > 0 else { return nil }
        let fitted = CGSize(width: (self.size.width * factor).rounded(), height: (self.size.height * factor).rounded())
        return ImagePainter(changed { ($0.statedSize, $0.scale) = (fitted, 1) }.values).rasterized().map {
            UIImage(cgImage: $0)
        }
    }

    public func byPreparingThumbnail(ofSize size: CGSize) async -> UIImage? { preparingThumbnail(of: size) }

    public func prepareThumbnail(of size: CGSize, completionHandler: @escaping (UIImage?) -> Void) {
        callBack { completionHandler(self.preparingThumbnail(of: size)) }
    }
}
