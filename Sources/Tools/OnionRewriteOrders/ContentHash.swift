import Foundation

/// A 128-bit FNV-1a hash, to name cache entries. Swift's own `Hasher` differs from run to run.
package struct ContentHash {
    private var state: UInt128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d

    package var text: String { String(state, radix: 16) }

    package init() {}

    package init(of fields: [String]) {
        for field in fields { add(field) }
    }

    /// Adds one field. Its length goes in too, so that moving bytes between fields changes the hash.
    package mutating func add(_ field: Data) {
        withUnsafeBytes(of: field.count) { mix($0) }
        field.withUnsafeBytes { mix($0) }
    }

    package mutating func add(_ field: String) {
        add(Data(field.utf8))
    }

    private mutating func mix(_ bytes: UnsafeRawBufferPointer) {
        for byte in bytes { state = (state ^ UInt128(byte)) &* 0x0100_0000_0000_0000_0000_013b }
    }
}
