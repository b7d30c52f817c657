import Testing

struct ExposureTests {
    private static let size =
        "func collectionView(_ v: UICollectionView, layout l: UICollectionViewLayout, sizeForItemAt p: IndexPath) -> CGSize { .zero }"

    @Test(arguments: [
        (
            "class A: NSObject, UICollectionViewDelegateFlowLayout { SIZE }",
            "collectionView:layout:sizeForItemAtIndexPath:"
        ),
        (
            "class B: UICollectionViewDelegateFlowLayout {}; class A: B { SIZE }",
            "collectionView:layout:sizeForItemAtIndexPath:"
        ),
        (
            "protocol P: UICollectionViewDelegateFlowLayout {}; class A { SIZE }; extension A: P {}",
            "collectionView:layout:sizeForItemAtIndexPath:"
        ),
        // The two well-known ways in which iOS never calls the method.
        ("class A: NSObject, UICollectionViewDelegate { SIZE }", nil),
        ("class A: NSObject, UICollectionViewDelegate { @objc SIZE }", "collectionView:layout:sizeForItemAt:"),
    ])
    func `a method has a requirement's selector only if its class adopts the protocol`(
        source: String, selector: String?
    )
        throws
    {
        #expect(try Rewritten(source.replacing("SIZE", with: Self.size)).selectors.first == selector)
    }

    @Test(arguments: [("CGFloat", true), ("Height", true), ("Int", false), ("Void", false)])
    func `a method with another result only nearly matches`(result: String, isExposed: Bool) throws {
        let source = """
            typealias Height = CGFloat
            class A: UITableViewDelegate { func tableView(_ t: UITableView, heightForRowAt p: IndexPath) -> \(result) {} }
            """
        #expect(try Rewritten(source).selectors == (isExposed ? ["tableView:heightForRowAtIndexPath:"] : []))
    }

    @Test(arguments: ["class Box<T>", "class Box<T> where T: Hashable", "class Box<T>: NSObject"])
    func `a generic class can have several Objective-C members`(head: String) throws {
        let rewritten = try Rewritten(head + " { @objc func open() {}; @objc func close() {} }")
        #expect(rewritten.parses && rewritten.selectors == ["open", "close"])
    }

    @Test func `a selector of UIKit's protocol is the real one`() throws {
        let text = try Rewritten("let s = #selector(UITableViewDelegate.tableView(_:willDisplay:forRowAt:))").text
        #expect(text.contains(#"("tableView:willDisplayCell:forRowAtIndexPath:")"#))
    }

    @Test func `a key path goes by declarations, not by capitals`() throws {
        let text = try Rewritten(
            """
            class page: NSObject { @objc var URL: Link? }
            class Link: NSObject { @objc(valid) var isValid = true }
            let path = #keyPath(page.URL.isValid)
            """
        ).text
        #expect(text.contains(#"let path = "URL.valid""#))
    }
}
