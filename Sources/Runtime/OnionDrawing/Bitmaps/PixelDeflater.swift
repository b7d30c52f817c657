internal import Glibc

/// Writes a deflate stream (RFC 1951) whose matches are of whole pixels, and within one row.
///
/// A general compressor searches for a match at every byte of a screen, though nearly all of them lie in long runs.
/// That took libdeflate longer than all the rest of a picture.
struct PixelDeflater {
    /// A symbol for a length or a distance, and the extra bits that follow it.
    private typealias Coded = (symbol: Int, extra: Int, extraCount: Int)

    /// So many bytes from so many before; or, with no length, the byte in `distance`.
    private struct Token {
        let length: UInt16
        let distance: UInt16
    }

    private static let endOfBlock: Int = 256
    private static let matchLengths: ClosedRange<Int> = 3...258
    private static let farthestMatch: Int = 32768

    private var tokens: [Token] = []
    // The seeds give each code the two symbols that it needs.
    private var symbolCounts: [Int] = (0..<286).map { $0 == 0 || $0 == endOfBlock ? 1 : 0 }
    private var distanceCounts: [Int] = (0..<30).map { $0 == 3 || $0 == 5 ? 1 : 0 }
    /// Where a pair of pixels with each hash was last seen. An entry from an earlier row is just a poor guess.
    private var lastSeen: [Int32] = [Int32](repeating: 0, count: 1 << 12)

    mutating func append(byte: UInt8) {
        tokens.append(Token(length: 0, distance: UInt16(byte)))
        symbolCounts[Int(byte)] &+= 1
    }

    mutating func append(row: UnsafePointer<UInt32>, count: Int) {
        var x = 0
        while x < count {
            let room = count - x
            var (length, distance) = (x > 0 ? Self.common(row + x, row + x - 1, limit: room) : 0, 1)
            if length < 8, room > 1 {
                let hash = Int(((row[x] &* 0x9E37_79B1 &+ row[x + 1]) &* 0x85EB_CA6B) &>> 20)
                let earlier = Int(lastSeen[hash])
                lastSeen[hash] = Int32(x)
                if earlier < x, (x - earlier) * 4 <= Self.farthestMatch {
                    let other = Self.common(row + x, row + earlier, limit: room)
                    if other > length { (length, distance) = (other, x - earlier) }
                }
            }
            if length == 0 {
                withUnsafeBytes(of: row[x]) { for byte in $0 { append(byte: byte) } }
            } else {
                appendMatch(length: length * 4, distance: distance * 4)
            }
            x += max(length, 1)
        }
    }

    /// All that was appended, as one final block.
    func finish() -> [UInt8] {
        let (symbols, distances) = (HuffmanCode(counts: symbolCounts), HuffmanCode(counts: distanceCounts))
        // No token takes more than 48 bits, and the header takes under 200 bytes.
        return [UInt8](unsafeUninitializedCapacity: tokens.count * 6 + 256) { buffer, count in
            var writer = BitWriter(output: UnsafeMutableRawBufferPointer(buffer))
            Self.writeHeader(symbols, distances, to: &writer)
            for token in tokens {
                guard token.length > 0 else {
                    writer.write(Int(token.distance), in: symbols)
                    continue
                }
                let length = Self.coded(length: Int(token.length))
                let distance = Self.coded(distance: Int(token.distance))
                writer.write(length.symbol, in: symbols)
                writer.write(length.extra, count: length.extraCount)
                writer.write(distance.symbol, in: distances)
                writer.write(distance.extra, count: distance.extraCount)
            }
            writer.write(Self.endOfBlock, in: symbols)
            count = writer.byteCount
        }
    }

    private mutating func appendMatch(length: Int, distance: Int) {
        var rest = length
        while rest > 0 {
            let (shortest, longest) = (Self.matchLengths.lowerBound, Self.matchLengths.upperBound)
            let part = rest <= longest ? rest : min(longest, rest - shortest)
            tokens.append(Token(length: UInt16(part), distance: UInt16(distance)))
            symbolCounts[Self.coded(length: part).symbol] &+= 1
            distanceCounts[Self.coded(distance: distance).symbol] &+= 1
            rest -= part
        }
    }

    /// How many pixels two runs start with alike.
    private static func common(_ a: UnsafePointer<UInt32>, _ b: UnsafePointer<UInt32>, limit: Int) -> Int {
        var count = 0
        while count < limit, a[count] == b[count] {
            count &+= 1
            while count & 63 == 16, limit - count >= 64, memcmp(a + count, b + count, 64 * 4) == 0 { count &+= 64 }
        }
        return count
    }

    private static func coded(length: Int) -> Coded {
        if length == matchLengths.upperBound { return (285, 0, 0) }
        let coded = coded(length - 3, precision: 2)
        return (endOfBlock + 1 + coded.symbol, coded.extra, coded.extraCount)
    }

    private static func coded(distance: Int) -> Coded { coded(distance - 1, precision: 1) }

    /// Deflate's tables are floating-point numbers: a symbol holds the exponent and `precision` bits.
    private static func coded(_ value: Int, precision: Int) -> Coded {
        let extraCount = max(0, Int.bitWidth - value.leadingZeroBitCount - precision - 1)
        return (extraCount &<< precision + value &>> extraCount, value & (1 &<< extraCount - 1), extraCount)
    }

    /// Spells out each code length in four bits, which costs about 100 bytes more than the shortest way.
    private static func writeHeader(_ symbols: HuffmanCode, _ distances: HuffmanCode, to writer: inout BitWriter) {
        let isFinalWithOwnCodes = 0b101
        writer.write(isFinalWithOwnCodes, count: 3)
        writer.write(symbols.lengths.count - 257, count: 5)
        writer.write(distances.lengths.count - 1, count: 5)
        writer.write(19 - 4, count: 4)
        // The first three stand for repeats, which are not used.
        for index in 0..<19 { writer.write(index < 3 ? 0 : 4, count: 3) }
        let plain = HuffmanCode(lengths: [Int](repeating: 4, count: 16))
        for length in symbols.lengths + distances.lengths { writer.write(length, in: plain) }
    }
}
