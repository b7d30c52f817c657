import OnionDrawing
import OnionTesting
import Testing
import UIKit

@MainActor
struct DrawingTests {
    private func draw(scale: CGFloat = 1, _ actions: () -> Void) throws -> Bitmap {
        let format = UIGraphicsImageRendererFormat()
        format.scale = scale
        let image = UIGraphicsImageRenderer(size: CGSize(width: 20, height: 20), format: format).image { _ in actions()
        }
        #expect(image.size == CGSize(width: 20, height: 20) && UIGraphicsGetCurrentContext() == nil)
        return try #require(image.cgImage).bitmap
    }

    @Test func `a renderer draws in points, at its scale`() throws {
        let pixels = try draw(scale: 3) {
            UIColor.red.setFill()
            UIRectFill(CGRect(x: 0, y: 0, width: 1, height: 1))
        }
        #expect(pixels.width == 60 && pixels[2, 2] == .init(255, 0, 0) && pixels[3, 3].alpha == 0)
    }

    @Test func `a clockwise arc from three o'clock passes through the bottom`() {
        let arc = UIBezierPath(arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi, clockwise: true)
        #expect(arc.contains(CGPoint(x: 0, y: 5)) && !arc.contains(CGPoint(x: 0, y: -5)))
    }

    @Test func `a path rounds the chosen corners, and clips`() throws {
        let pixels = try draw {
            let all = CGRect(x: 0, y: 0, width: 20, height: 20)
            UIBezierPath(roundedRect: all, byRoundingCorners: .bottomLeft, cornerRadii: CGSize(width: 8, height: 8))
                .addClip()
            UIBezierPath(rect: all).fill()
        }
        #expect([pixels[0, 0], pixels[19, 0], pixels[0, 19], pixels[19, 19]].map(\.alpha) == [255, 255, 0, 255])
    }

    @Test func `images and text take the context's alpha`() throws {
        let square = UIGraphicsImageRenderer(size: CGSize(width: 2, height: 2)).image { $0.fill($0.format.bounds) }
        let pixels = try draw {
            UIGraphicsGetCurrentContext()?.setAlpha(0.2)
            square.draw(at: .zero)
            "I".draw(at: CGPoint(x: 5, y: -10), withAttributes: [.font: UIFont.boldSystemFont(ofSize: 40)])
        }
        #expect(pixels[0, 0].alpha == 51 && (3..<20).map { pixels[$0, 12].alpha }.max() == 51)
    }

    @Test func `drawing with no context says where to draw`() {
        #expect(
            RuntimeLog.capture { UIBezierPath(rect: .zero).fill() }.first?.contains("UIGraphicsImageRenderer") == true)
    }

    @Test func `a view's own drawing lies over its background, and a snapshot keeps it`() throws {
        final class Dot: UIView {
            override func draw(_ rect: CGRect) {
                UIColor.red.setFill()
                UIBezierPath(ovalIn: bounds).fill()
            }
        }
        let dot = Dot(frame: CGRect(x: 5, y: 5, width: 20, height: 20))
        dot.backgroundColor = .blue
        let snapshot = try #require(dot.snapshotView(afterScreenUpdates: true))
        dot.backgroundColor = .green
        let pixels = try draw { snapshot.drawHierarchy(in: snapshot.bounds, afterScreenUpdates: true) }
        #expect([pixels[0, 0], pixels[10, 10]] == [.init(0, 0, 255), .init(255, 0, 0)])
    }

    @Test func `a preferred format is made by its subclass's own initializer, which need not be required`() {
        final class Opaque: UIGraphicsImageRendererFormat {
            override init() {
                super.init()
                opaque = true
            }
        }
        #expect(Opaque.preferred().opaque && Opaque.default().opaque)
    }

    @Test func `a template image is drawn in the fill colour`() throws {
        let square = UIGraphicsImageRenderer(size: CGSize(width: 2, height: 2)).image { $0.fill($0.format.bounds) }
        let pixels = try draw {
            UIColor.red.set()
            square.withRenderingMode(.alwaysTemplate).draw(in: CGRect(x: 0, y: 0, width: 10, height: 20))
            square.draw(in: CGRect(x: 10, y: 0, width: 10, height: 20))
        }
        #expect([pixels[5, 10], pixels[15, 10]] == [.init(255, 0, 0), .init(0, 0, 0)])
    }

    @Test func `a context that does not allow antialiasing keeps its edges hard, whatever its state says`() throws {
        let pixels = try draw {
            let context = UIGraphicsGetCurrentContext()
            context?.saveGState()
            context?.setAllowsAntialiasing(false)
            context?.restoreGState()
            context?.setShouldAntialias(true)
            context?.fill(CGRect(x: 0, y: 0, width: 10.25, height: 20))
        }
        #expect(pixels[9, 10].alpha == 255 && pixels[10, 10].alpha == 0)
    }

    @Test func `a negative count of dashes leaves a line solid`() throws {
        let pixels = try draw {
            let outline = UIBezierPath(rect: CGRect(x: 0.5, y: 0.5, width: 19, height: 19))
            outline.setLineDash([2, 2], count: -1, phase: 0)
            outline.stroke()
        }
        #expect((1..<19).allSatisfy { pixels[$0, 0].alpha == 255 })
    }
}
