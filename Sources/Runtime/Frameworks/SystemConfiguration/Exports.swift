@_exported import Foundation
@_exported import OnionFoundation
@_exported import Security
