import OnionDocuments
import UIKit

/// A view is stored at a frame that its constraints will not give it, so the canvas shows what no phone will.
///
/// It needs no layout: Interface Builder marks some of them, and for the others the stored frames are put into the
/// constraints that need no safe area, margin or font.
final class Misplaced: Rule {
    /// Frames are rounded, and a slider's is 4 pt wider than what constraints align.
    private static let tolerance: Double = 4.5

    override func read(_ origin: StoredOrigin) {
        var found: [(view: Element, reason: String)] = []
        for top in origin.topLevelElements {
            top.walk { element in
                if element.flag("misplaced") == true { found.append((element, "Interface Builder has marked it so")) }
                found += contradictions(in: element)
            }
        }
        // Updating the frames is one act for a whole scene.
        guard let (view, reason) = found.first else { return }
        let others = Set(found.map(\.view.id)).count - 1
        report(
            .warning, view, in: origin,
            "The stored frame of \(view.summary) is not the one that its constraints give: \(reason)"
                + (others > 0 ? ". The scene has \(others) more like it" : ""),
            fix: "Choose Update Frames in Interface Builder, or change the constraints if the frame is right.")
    }

    private func contradictions(in holder: Element) -> [(view: Element, reason: String)] {
        let subviews = holder.list("subviews")
        // Frames are stored for one size class only, and a scroll view's edges are those of its content.
        guard !holder.list("constraints").isEmpty, holder.variations.isEmpty, holder.flag("hidden") != true,
            let size = holder.frame?.size
        else { return [] }
        let isPlain = holder.name == "view"
        return holder.list("constraints").compactMap { element in
            guard let constraint = StoredConstraint(element, heldBy: holder.id ?? ""), constraint.priority == 1000,
                constraint.relation == .equal, element.variations.isEmpty
            else { return nil }
            var views: [Element] = []
            let values = [constraint.first, constraint.second].map { anchor -> Double? in
                guard let anchor else { return 0 }
                if anchor.item == holder.id {
                    guard isPlain || constraint.second == nil else { return nil }
                    views.append(holder)
                    return Self.value(of: anchor.attribute, in: CGRect(origin: .zero, size: size))
                }
                guard let view = subviews.first(where: { $0.id == anchor.item }), Self.hasOwnFrame(view) else {
                    return nil
                }
                views.insert(view, at: 0)
                return view.frame.flatMap { Self.value(of: anchor.attribute, in: $0) }
            }
            guard let first = values[0], let second = values[1], let view = views.first, Self.hasOwnFrame(view) else {
                return nil
            }
            let error = abs(first - (second * constraint.multiplier + constraint.constant))
            guard error > Self.tolerance else { return nil }
            return (view, "it is \(CGFloat(error).figure) pt from what the constraint on line \(element.line) says")
        }
    }

    /// An ambiguous view is not moved by the canvas at all, and a conflict is another rule's matter.
    private static func hasOwnFrame(_ view: Element) -> Bool {
        view["translatesAutoresizingMaskIntoConstraints"] == "NO" && view.flag("ambiguous") != true
            && view.flag("fixedFrame") != true && view.flag("hidden") != true && view.variations.isEmpty
    }

    private static func value(of attribute: StoredConstraint.Attribute, in frame: CGRect) -> Double? {
        let values: [StoredConstraint.Attribute: CGFloat] = [
            .left: frame.minX, .leading: frame.minX, .right: frame.maxX, .trailing: frame.maxX, .top: frame.minY,
            .bottom: frame.maxY, .width: frame.width, .height: frame.height, .centerX: frame.midX, .centerY: frame.midY,
        ]
        return values[attribute].map(Double.init)
    }
}
