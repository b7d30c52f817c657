import UIKit

struct Book {
    let title: String
    let author: String
    let pages: Int
    let color: UIColor

    /// The share of the book that has been read, from 0 to 1.
    func progress(atPage page: Int) -> Float {
        Float(min(max(page, 0), pages)) / Float(pages)
    }

    static let shelf = [
        Book(title: "Frankenstein", author: "Mary Shelley", pages: 280, color: .systemGreen),
        Book(title: "Middlemarch", author: "George Eliot", pages: 880, color: .systemBrown),
        Book(title: "Moby-Dick", author: "Herman Melville", pages: 640, color: .systemBlue),
        Book(title: "Persuasion", author: "Jane Austen", pages: 250, color: .systemPink),
        Book(title: "The Time Machine", author: "H. G. Wells", pages: 120, color: .systemOrange),
    ]
}
