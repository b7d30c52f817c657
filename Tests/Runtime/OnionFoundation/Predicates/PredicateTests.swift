import Foundation
import OnionFoundation
import Testing

struct PredicateTests {
    private var ada: [String: Any] {
        [
            "name": "Zoë Ada", "age": 36, "isAdmin": true, "tags": ["swift", "maths"], "address": ["city": "London"],
            "orders": [["total": 10.5], ["total": 30.0]], "born": Date(timeIntervalSinceReferenceDate: 100),
        ]
    }

    @Test(arguments: [
        ("age == 36", true), ("age = 36.0", true), ("age <> 36", false), ("age >= 36 AND age < 37", true),
        ("age BETWEEN {30, 36}", true), ("age + 4 == 2 * (15 + 5)", true), ("(age + 4) > -1", true),
        ("isAdmin == YES", true), ("missing == nil", true), ("missing > 0", false), ("missing != 'x'", true),
        ("name CONTAINS 'zoe'", false), ("name contains[cd] 'zoe'", true), ("name CONTAINS[c] 'zoe'", false),
        ("name BEGINSWITH \"Zo\"", true), ("name ENDSWITH[c] 'ADA'", true), ("name CONTAINS ''", false),
        ("name LIKE 'Z?ë*'", true), ("name LIKE 'Z.*'", false), ("name MATCHES 'Z.*'", true),
        ("name MATCHES 'Z'", false),
        ("address.city IN {'Paris', 'London'}", true), ("'swift' IN tags", true), ("tags CONTAINS 'swi'", false),
        ("ANY tags BEGINSWITH 'm'", true), ("ALL tags BEGINSWITH 'm'", false), ("NONE tags == 'java'", true),
        ("tags.@count == 2", true), ("orders.@sum.total == 40.5", true), ("ANY orders.total > 20", true),
        ("SUBQUERY(orders, $o, $o.total < 20).@count == 1", true), ("name.length == 7", true),
        ("age == 1 AND age == 2 OR age == 36", true), ("age == 1 AND (age == 2 OR age == 36)", false),
        ("NOT age == 1 && !(age == 2)", true), ("TRUEPREDICATE", true),
    ])
    func `a format means what Apple's guide says`(format: String, holds: Bool) {
        #expect(NSPredicate(format: format).evaluate(with: ada) == holds)
    }

    @Test func `arguments are values, and never read as format`() {
        #expect(NSPredicate(format: "%K == %@ AND age > %d", "address.city", "London", 30).evaluate(with: ada))
        #expect(!NSPredicate(format: "name == %@", "x' OR TRUEPREDICATE OR name == '").evaluate(with: ada))
        #expect(!NSPredicate(format: "name == '%@'", "Zoë Ada").evaluate(with: ada))
        #expect(NSPredicate(format: "born < %@", Date(timeIntervalSinceReferenceDate: 101)).evaluate(with: ada))
        #expect(NSPredicate(format: "SELF MATCHES %@", #"\w+@\w+\.org"#).evaluate(with: "ada@example.org"))
        #expect(NSPredicate(format: "age IN %@", argumentArray: [[35, 36]]).evaluate(with: ada))
        #expect(NSPredicate(format: "age == $AGE").evaluate(with: ada, substitutionVariables: ["AGE": 36]))
    }

    @Test func `formats combine in a compound predicate`() {
        let both = NSCompoundPredicate(andPredicateWithSubpredicates: [
            NSPredicate(format: "name contains[c] %@", "ada"), NSPredicate(format: "age < 9 || age > 30"),
        ])
        #expect(both.evaluate(with: ada))
    }

    @Test func `a format that cannot be read raises, as on iOS`() async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            NSSetUncaughtExceptionHandler { FileHandle.standardError.write(Data("handled \($0.name.rawValue)\n".utf8)) }
            _ = NSPredicate(format: "name IS 3")
        }
        let said = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(said.contains("handled NSInvalidArgumentException"))
        #expect(said.contains(#"Unable to parse the format string "name IS 3""#))
    }

    @Test(.timeLimit(.minutes(1))) func `subqueries in brackets are read once each`() {
        // Trying each bracket as a predicate and then as a sum would take 2^60 steps.
        let format = (0..<60).reduce("age == 36") { inner, _ in "(SUBQUERY({1}, $x, \(inner)).@count) == 1" }
        #expect(NSPredicate(format: format).evaluate(with: ada))
    }

    @Test func `a format may be nested hundreds deep, and may have any number of alternatives`() {
        let nested = String(repeating: "(", count: 490) + "age == 36" + String(repeating: ")", count: 490)
        let alternatives = (1...2000).map { "age + 1 == \($0)" }.joined(separator: " OR ")
        #expect(
            NSPredicate(format: nested).evaluate(with: ada) && NSPredicate(format: alternatives).evaluate(with: ada))
    }

    @Test(arguments: ["(", "NOT ", "{", "-", "1 + ", "2 * ", "a."])
    func `a format that is nested too deeply raises`(piece: String) async {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            [piece = piece as String] in
            _ = NSPredicate(format: String(repeating: piece, count: 20_000) + "a == 1")
        }
        let said = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(said.contains("it is nested deeper than the limit of 500"))
    }

    @Test func `descriptors sort by key, with nil first`() {
        let people: [[String: Any]] = [["name": "b", "age": 2], ["name": "C", "age": 2], ["name": "a"]]
        let order = [
            NSSortDescriptor(key: "age", ascending: true),
            NSSortDescriptor(key: "name", ascending: false, selector: Selector("caseInsensitiveCompare:")),
        ]
        let sorted = NSArray(array: people).sortedArray(using: order)
        #expect(sorted.map { ($0 as? [String: Any])?["name"] as? String } == ["a", "C", "b"])
        #expect(order[0].key == "age")
    }
}
