extension Typeface {
    /// The Debian packages of those that this machine lacks.
    package static var missingPackages: [String] { Set(FontLibrary().missingTypefaces.map(\.debianPackage)).sorted() }
}
