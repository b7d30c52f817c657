// On Linux, `CGFloat`, `CGPoint`, `CGSize` and `CGRect` are Foundation's.
@_exported import Foundation
@_exported import OnionFoundation

public typealias CFTimeInterval = Double
