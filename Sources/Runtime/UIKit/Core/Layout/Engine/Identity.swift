/// An object's address as a dictionary's key. Swift's own hash, which is made to withstand chosen keys, costs more
/// than all the rest of a look-up.
struct Identity: Hashable {
    private let address: UInt

    init(_ object: AnyObject) { address = UInt(bitPattern: ObjectIdentifier(object)) }

    /// What `Dictionary` and `Set` call in place of `hash(into:)`.
    func _rawHashValue(seed: Int) -> Int {
        let product = (address ^ UInt(bitPattern: seed)).multipliedFullWidth(by: 0x9E37_79B9_7F4A_7C15)
        return Int(bitPattern: product.high ^ product.low)
    }
}
