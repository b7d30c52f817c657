import Foundation

/// What shows in a page's viewport.
package struct Frame: Codable, Sendable {
    package let contentSize: CGSize
    /// Where the page has scrolled to, if it did so by itself.
    package let ownScroll: CGPoint?
    /// Red, green and blue from 0 to 255, and alpha from 0 to 1, if the page sets a colour.
    package let background: [Double]?
    package let supportsDark: Bool
    package let picture: Picture?
}

/// Data that is too costly to compute for each frame, and is sent once a page is idle.
package struct IdleUpdate: Codable, Sendable {
    /// An element that scrolls by itself.
    package struct ScrollableElement: Codable, Sendable {
        package let id: Int
        package let frame: CGRect
        package let contentSize: CGSize
        package let offset: CGPoint
    }

    package let panes: [ScrollableElement]
    /// The page above and below the viewport, which shows under bars and at the start of a scroll.
    package let surroundings: Picture?
}

/// Pixels in a file, row by row, each as premultiplied `0xAARRGGBB`.
package struct Picture: Codable, Sendable {
    package let file: String
    package let width: Int
    package let height: Int
    /// The part of the page that it shows.
    package let rect: CGRect

    /// Returns whether the file had enough.
    package func read(into pixels: UnsafeMutableRawBufferPointer) -> Bool {
        let descriptor: Int32 = open(file, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        return pread(descriptor, pixels.baseAddress, pixels.count, 0) == pixels.count
    }

    func write(_ pixels: UnsafeRawPointer) -> Bool {
        // Not truncated, so that its pages of memory serve again.
        let descriptor: Int32 = open(file, O_WRONLY | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        return pwrite(descriptor, pixels, width * height * 4, 0) == width * height * 4
    }
}
