/// What the user has chosen, and has ordered before.
final class Basket {
    struct Order: Equatable {
        let dishes: [Dish]
        let street: String
        let payment: String
    }

    static var sample: Basket {
        let basket = Basket()
        Course.all[0].dishes.prefix(3).forEach(basket.add)
        return basket
    }

    private(set) var orders: [Order] = []
    private(set) var dishes: [Dish] = [] {
        didSet { for observer in observers { observer(self) } }
    }

    private var observers: [(Basket) -> Void] = []

    var summary: String {
        "\(dishes.count) \(dishes.count == 1 ? "dish" : "dishes") · €\(dishes.map(\.price).reduce(0, +))"
    }

    func add(_ dish: Dish) { dishes.append(dish) }

    func remove(at index: Int) { dishes.remove(at: index) }

    func placeOrder(to street: String, paying payment: String) {
        orders.append(Order(dishes: dishes, street: street, payment: payment))
        dishes = []
    }

    /// Calls `update` now, and after each change for as long as the owner lives. It must not hold the basket.
    func observe<Owner: AnyObject>(by owner: Owner, update: @escaping (Owner, Basket) -> Void) {
        observers.append { [weak owner] basket in owner.map { update($0, basket) } }
        update(owner, self)
    }
}
