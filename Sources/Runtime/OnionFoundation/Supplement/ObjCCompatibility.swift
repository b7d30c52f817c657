import Foundation

// What code that grew up beside Objective-C takes for granted.

public typealias NSInteger = Int

extension Timer {
    /// `Timer()`, the placeholder that never fires. An extension cannot declare `init()` itself.
    public convenience init(_ placeholder: Void = ()) {
        self.init(timeInterval: 1, repeats: false) { _ in }
        invalidate()
    }
}
