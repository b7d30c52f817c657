/// Must be the first stored property of any class whose instances go into attributed strings.
///
/// On Linux, Core Foundation compares attribute values by reading that word as one of its own type ids, and traps if
/// it is not one. This is the id of a plain object, for which it calls `isEqual`.
struct AttributeValueTag {
    private let word: UInt64 = 0x100
}
