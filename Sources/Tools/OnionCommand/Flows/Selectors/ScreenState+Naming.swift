import Foundation
import OnionHost
import OnionSimulator

// How a flow that Onion writes refers to an element.
extension ScreenState {
    /// The indices of an element and of all that lie in it.
    func subtree(at index: Int) -> Range<Int> {
        index..<(elements.indices.dropFirst(index + 1).first { (elements[$0].parent ?? -1) < index } ?? elements.count)
    }

    /// An element's own text, or else the first in it.
    func title(at index: Int) -> String? {
        subtree(at: index).lazy.compactMap { elements[$0].text }.first ?? elements[index].identifier
    }

    /// The YAML of a selector whose tap goes to this element. Nil if it has neither an identifier nor a text.
    func selector(at index: Int) -> String? {
        // A tap on a button within a row would not go to the row.
        let own = subtree(at: index).filter { inner in
            inner == index
                || ([inner] + ancestors(of: inner).prefix { $0 != index }).allSatisfy { elements[$0].role == nil }
        }
        var numbered: String?
        for candidate in own
        where elements[candidate].visibleFrame.midY < keyboardTop ?? .infinity || elements[candidate].role == .key {
            let element = elements[candidate]
            let text = element.text.flatMap { $0.count <= 80 && element.role != .toggle ? $0 : nil }
            for case (let key, let word?) in [("id", element.identifier), ("text", text)] {
                let pattern = word.replacing(/[\\^$.|?*+()\[\]{}]/) { "\\" + $0.0 }
                var selector = key == "id" ? ElementSelector(id: pattern) : ElementSelector(text: pattern)
                let count = (try? selector.matches(in: self).count) ?? 0
                let place = (0..<count).first { place in
                    selector.index = place
                    return (try? selector.matches(in: self)) == [candidate]
                }
                guard let place else { continue }
                if count == 1 { return key == "id" ? "{id: \(pattern.quoted)}" : pattern.quoted }
                numbered = numbered ?? "{\(key): \(pattern.quoted), index: \(place)}"
            }
        }
        return numbered
    }

    /// As shares of the screen, which hold on other devices too.
    func shares(of point: CGPoint) -> String {
        let shares = [point.x / size.width, point.y / size.height].map {
            "\(Int((min(max($0, 0), 1) * 100).rounded()))%"
        }
        return shares.joined(separator: ", ").quoted
    }

    /// What `tapOn` is given for an element.
    func target(at index: Int) -> String {
        let frame = elements[index].visibleFrame
        return selector(at: index) ?? "{point: \(shares(of: CGPoint(x: frame.midX, y: frame.midY)))}"
    }
}
