import XCTest

@testable import Bookshelf

final class BookTests: XCTestCase {
    private let book = Book(title: "Test", author: "Test", pages: 200, color: .black)

    func testProgressIsTheShareOfPagesRead() {
        XCTAssertEqual(book.progress(atPage: 50), 0.25)
    }

    func testProgressStopsAtTheLastPage() {
        XCTAssertEqual(book.progress(atPage: 999), 1)
    }
}
