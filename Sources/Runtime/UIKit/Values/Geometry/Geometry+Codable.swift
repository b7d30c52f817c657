extension UIEdgeInsets: Codable {
    public init(from decoder: any Decoder) throws {
        let numbers = try decoder.numbers(4)
        self.init(top: numbers[0], left: numbers[1], bottom: numbers[2], right: numbers[3])
    }

    public func encode(to encoder: any Encoder) throws { try [top, left, bottom, right].encode(to: encoder) }
}

extension NSDirectionalEdgeInsets: Codable {
    public init(from decoder: any Decoder) throws {
        let numbers = try decoder.numbers(4)
        self.init(top: numbers[0], leading: numbers[1], bottom: numbers[2], trailing: numbers[3])
    }

    public func encode(to encoder: any Encoder) throws { try [top, leading, bottom, trailing].encode(to: encoder) }
}

extension UIOffset: Codable {
    public init(from decoder: any Decoder) throws {
        let numbers = try decoder.numbers(2)
        self.init(horizontal: numbers[0], vertical: numbers[1])
    }

    public func encode(to encoder: any Encoder) throws { try [horizontal, vertical].encode(to: encoder) }
}
