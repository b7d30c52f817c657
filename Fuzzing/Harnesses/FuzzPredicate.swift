import Foundation

@testable import OnionFoundation

/// A predicate is not evaluated, since an unknown key rightly ends the process, as it does on iOS.
func fuzz(_ input: Data) {
    let (format, arguments): (String, [Any]) = (String(decoding: input, as: UTF8.self), ["a.b", 3, [1.5, 2], Date()])
    guard (try? PredicateParser.parse(format, arguments: arguments)) != nil, input.count < 400 else { return }
    precondition(
        (try? PredicateParser.parse("( \(format) )", arguments: arguments)) != nil, "brackets spoil a predicate")
}
