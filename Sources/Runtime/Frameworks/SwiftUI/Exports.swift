@_exported import Observation
@_exported import UIKit

// On iOS, importing SwiftUI brings all of these.
@_exported import protocol Combine.ObservableObject
@_exported import struct Combine.Published
