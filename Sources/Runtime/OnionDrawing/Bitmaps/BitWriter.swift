/// Packs bits, lowest first, into a buffer that has eight bytes to spare.
struct BitWriter {
    private let output: UnsafeMutableRawBufferPointer
    private var offset: Int = 0
    private var pending: UInt64 = 0
    private var pendingCount: Int = 0

    var byteCount: Int { offset + (pendingCount + 7) / 8 }

    init(output: UnsafeMutableRawBufferPointer) { self.output = output }

    mutating func write(_ bits: Int, count: Int) {
        pending |= UInt64(truncatingIfNeeded: bits) &<< pendingCount
        pendingCount &+= count
        output.storeBytes(of: pending.littleEndian, toByteOffset: offset, as: UInt64.self)
        offset &+= pendingCount &>> 3
        pending &>>= pendingCount & ~7
        pendingCount &= 7
    }

    mutating func write(_ symbol: Int, in code: borrowing HuffmanCode) {
        write(code.bits[symbol], count: code.lengths[symbol])
    }
}
