import OnionRewriteOrders

extension CheckConfiguration {
    /// The pieces that no waiver accepts, of those that a screen or a test ran.
    func unwaived(_ pieces: [UnbuiltPiece], runBy name: String, on device: String) -> [UnbuiltPiece] {
        let sighting = ReportedFinding.Occurrence(screen: name, device: device, frame: nil, isLandscape: false)
        return pieces.filter { keeps(ReportedFinding(finding: $0.finding, sightings: [sighting], piece: $0)) }
    }

    func keepsCompileErrors(of code: CodeReport) -> Bool {
        ReportedFinding.unbuilt(in: code, runBy: []).filter(\.isCompileError).contains(where: keeps)
    }
}
