internal import COnionPangoCairo
import Foundation
import OnionHost

/// The window's copy of the screen's pixels. It outlasts the app that drew them.
final class Picture {
    let size: CGSize
    private let surface: OpaquePointer

    init(size: CGSize) {
        self.size = size
        surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, Int32(size.width), Int32(size.height))
    }

    deinit { cairo_surface_destroy(surface) }

    func apply(_ patches: [CGRect], pixels: Data) {
        cairo_surface_flush(surface)
        guard let start = cairo_image_surface_get_data(surface) else { return }
        var taken = 0
        for run in patches.filter(CGRect(origin: .zero, size: size).contains).flatMap({
            $0.runs(inRowsOf: Int(size.width))
        })
        where taken + run.count * 4 <= pixels.count {
            pixels.copyBytes(to: start + run.lowerBound * 4, from: taken..<taken + run.count * 4)
            taken += run.count * 4
        }
        cairo_surface_mark_dirty(surface)
    }

    func draw(in rect: CGRect, on cairo: OpaquePointer, pixelsPerUnit: Double) {
        // The picture's sides are rounded to pixels. Stretching it to make up for that would blur all of it.
        let isExact = abs(size.width - rect.width * pixelsPerUnit) < 1
        let scale = isExact ? 1 / pixelsPerUnit : rect.width / size.width
        cairo_save(cairo)
        cairo_translate(cairo, rect.minX, rect.minY)
        cairo_scale(cairo, scale, scale)
        cairo_set_source_surface(cairo, surface, 0, 0)
        cairo_paint(cairo)
        cairo_restore(cairo)
    }
}
