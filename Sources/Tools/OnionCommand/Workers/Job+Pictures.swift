import Foundation

extension Job.Product {
    var pictures: [Job.Picture] {
        switch self {
        case .pictures(let pictures): pictures
        case .findings(_, let picture): picture.map { [$0] } ?? []
        case .tree, .documentFindings: []
        }
    }

    /// Writes the PNGs that a worker has sent, which are none if the screen failed. What an earlier run drew of this
    /// screen goes either way, so that it cannot pass for this run's.
    func store(_ drawn: [Data]) throws {
        for (png, picture) in zip(drawn, pictures) { try png.replaceFile(at: picture.file) }
        for picture in pictures.dropFirst(drawn.count) + pictures.map(\.bare) {
            guard unlink(picture.file.path) == 0 || errno == ENOENT else {
                throw Problem("cannot delete \(picture.file.path): \(String(cString: strerror(errno)))")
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
