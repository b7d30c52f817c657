import Foundation

extension Job.Product {
    var pictures: [Job.Picture] {
        switch self {
        case .pictures(let pictures): pictures
        case .findings(_, let picture): picture.map { [$0] } ?? []
        case .tree, .documentFindings: []
        }
    }

    /// Where `render` lists the views in the pictures, for `onion diff`.
    var viewsFile: URL? {
        if case .pictures(let pictures) = self { pictures.first.map { StoredViews.file(for: $0.file) } } else { nil }
    }

    private var files: [URL] { pictures.map(\.file) + [viewsFile].compactMap(\.self) }

    /// Writes the files that a worker has sent, which are none if the screen failed. What an earlier run drew of this
    /// screen goes either way, so that it cannot pass for this run's.
    func store(_ drawn: [Data]) throws {
        for (data, file) in zip(drawn, files) { try data.replaceFile(at: file, makingFolders: file == viewsFile) }
        let failed = pictures.map { $0.file.deletingPathExtension().appendingPathExtension("failed.png") }
        for file in files.dropFirst(drawn.count) + pictures.map(\.bare.file) + failed {
            guard unlink(file.path) == 0 || errno == ENOENT else {
                throw Problem("cannot delete \(file.path): \(String(cString: strerror(errno)))")
            }
        }
    }
}

extension Job.Picture {
    /// The picture of the same scene without the app's code.
    var bare: Job.Picture {
        Job.Picture(file: file.deletingPathExtension().appendingPathExtension("bare.png"), hasGuides: hasGuides)
    }
}
