/// A finding whose source line has not been looked up yet.
struct PendingFinding {
    var finding: Finding
    /// The first that leads to a line counts.
    var sites: [Site]
    /// Whether it is a mistake only if the app's own code is at one of the sites.
    var needsPlace: Bool = false

    func placed(by locator: SourceLocator) -> Finding? {
        guard let (place, factory) = sites.lazy.compactMap(locator.place).first else {
            return needsPlace ? nil : finding
        }
        var finding = finding
        finding.file = place.file
        finding.line = place.line
        finding.factory = factory
        let former = sites.lazy.compactMap(locator.formerPlace).first
        finding.formerPlace = former == place ? nil : former
        return finding
    }
}
