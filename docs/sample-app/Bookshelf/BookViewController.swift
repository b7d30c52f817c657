import UIKit

/// This screen has two mistakes on purpose. The tutorial finds them.
final class BookViewController: UIViewController {
    private let book: Book
    private let progressBar = UIProgressView()
    private let progressLabel = UILabel()
    private lazy var onPageEntered: (Int) -> Void = { page in self.showProgress(page: page) }

    init(book: Book) {
        self.book = book
        super.init(nibName: nil, bundle: nil)
        title = book.title
        navigationItem.largeTitleDisplayMode = .never
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground

        let cover = UIImageView(image: UIImage(systemName: "book.fill"))
        cover.contentMode = .center
        cover.preferredSymbolConfiguration = UIImage.SymbolConfiguration(pointSize: 64)
        cover.tintColor = .white
        cover.backgroundColor = book.color
        cover.layer.cornerRadius = 12

        let credit = UILabel()
        credit.text = "\(book.author) · \(book.pages) pages · Paperback"
        credit.font = .preferredFont(forTextStyle: .title3)

        let button = UIButton(configuration: .filled())
        button.setTitle("Update progress", for: .normal)
        button.addTarget(self, action: #selector(askForPage), for: .touchUpInside)

        let stack = UIStackView(arrangedSubviews: [cover, credit, progressBar, progressLabel, button])
        stack.axis = .vertical
        stack.spacing = 16
        stack.translatesAutoresizingMaskIntoConstraints = false
        view.addSubview(stack)
        NSLayoutConstraint.activate([
            stack.topAnchor.constraint(equalTo: view.safeAreaLayoutGuide.topAnchor, constant: 16),
            stack.leadingAnchor.constraint(equalTo: view.layoutMarginsGuide.leadingAnchor),
            stack.trailingAnchor.constraint(equalTo: view.layoutMarginsGuide.trailingAnchor),
            cover.heightAnchor.constraint(equalToConstant: 160),
        ])
        showProgress(page: 0)
    }

    @objc private func askForPage() {
        let alert = UIAlertController(title: "Which page are you on?", message: nil, preferredStyle: .alert)
        alert.addTextField { $0.keyboardType = .numberPad }
        let save = UIAlertAction(title: "Save", style: .default) { [weak alert, onPageEntered] _ in
            onPageEntered(Int(alert?.textFields?.first?.text ?? "") ?? 0)
        }
        alert.addAction(UIAlertAction(title: "Cancel", style: .cancel))
        alert.addAction(save)
        present(alert, animated: true)
    }

    private func showProgress(page: Int) {
        progressBar.progress = book.progress(atPage: page)
        progressLabel.text = page > 0 ? "Page \(page) of \(book.pages)" : "Not started"
    }
}

@available(iOS 17, *)
#Preview("Book") {
    UINavigationController(rootViewController: BookViewController(book: Book.shelf[0]))
}
