import UIKit

struct Dish: Equatable {
    static let margherita: Dish = Dish(
        name: "Margherita", details: "Tomato, mozzarella, basil", price: 9, color: .systemGreen)

    let name: String
    let details: String
    /// In euros.
    let price: Int
    let color: UIColor

    /// A plate with the dish's colour on it. An app would keep photos in an asset catalogue.
    @MainActor
    func picture(side: CGFloat) -> UIImage {
        UIGraphicsImageRenderer(size: CGSize(width: side, height: side)).image { _ in
            func disc(_ color: UIColor, x: CGFloat = 0.5, y: CGFloat = 0.5, radius: CGFloat) {
                color.setFill()
                let center = CGRect(x: x * side, y: y * side, width: 0, height: 0)
                UIBezierPath(ovalIn: center.insetBy(dx: -radius * side, dy: -radius * side)).fill()
            }
            disc(UIColor(red: 0.85, green: 0.58, blue: 0.27, alpha: 1), radius: 0.5)
            disc(UIColor(red: 1, green: 0.83, blue: 0.38, alpha: 1), radius: 0.43)
            for turn in 0..<7 {
                let (angle, distance) = (CGFloat(turn) * .pi / 3, CGFloat(turn == 6 ? 0 : 0.27))
                disc(color, x: 0.5 + distance * cos(angle), y: 0.5 + distance * sin(angle), radius: 0.07)
            }
        }
    }
}

struct Course {
    static let all: [Course] = [
        Course(
            name: "Pizzas",
            dishes: [
                .margherita, Dish(name: "Marinara", details: "Tomato, garlic, oregano", price: 8, color: .systemRed),
                Dish(name: "Diavola", details: "Hot salami, chilli", price: 11, color: .systemRed),
                Dish(name: "Cipolla", details: "Red onion, tuna", price: 11, color: .systemPurple),
                Dish(name: "Funghi", details: "Mushrooms, thyme", price: 10, color: .systemBrown),
                Dish(name: "Ortolana", details: "Courgette, peppers", price: 10, color: .systemGreen),
                Dish(name: "Napoli", details: "Anchovies, capers", price: 10, color: .systemGray),
                Dish(name: "Capricciosa", details: "Ham, artichokes, olives", price: 12, color: .systemPink),
                Dish(name: "Bufalina", details: "Buffalo mozzarella", price: 13, color: .white),
            ]),
        Course(
            name: "Focacce",
            dishes: [
                Dish(name: "Rosmarino", details: "Rosemary, sea salt", price: 5, color: .systemGreen),
                Dish(name: "Barese", details: "Cherry tomatoes, olives", price: 6, color: .systemRed),
            ]),
        Course(
            name: "Tarts",
            dishes: [
                Dish(name: "Fragola", details: "Strawberries, cream", price: 6, color: .systemPink),
                Dish(name: "Mirtilli", details: "Blueberries, ricotta", price: 6, color: .systemIndigo),
            ]),
    ]

    let name: String
    let dishes: [Dish]
}

struct Offer {
    static let all: [Offer] = [
        Offer(text: "Two for one on Mondays", color: .systemOrange),
        Offer(text: "Free delivery from €20", color: .systemTeal),
    ]

    let text: String
    let color: UIColor
}

struct Shop: Equatable {
    static let all: [Shop] = [
        Shop(name: "Old Town", street: "4 Market Square", place: CGPoint(x: 0.5, y: 0.45)),
        Shop(name: "Harbour", street: "12 Quay Road", place: CGPoint(x: 0.2, y: 0.75)),
        Shop(name: "Station", street: "1 Railway Street", place: CGPoint(x: 0.8, y: 0.25)),
        Shop(name: "University", street: "77 College Lane", place: CGPoint(x: 0.25, y: 0.2)),
        Shop(name: "Park", street: "9 Linden Avenue", place: CGPoint(x: 0.75, y: 0.7)),
    ]

    let name: String
    let street: String
    /// In fractions of the map.
    let place: CGPoint
}
