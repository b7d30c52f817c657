import OnionTesting

func usesTheRuntime(_ phone: TestDevice) {}  // error: needs Onion's runtime

@MainActor
func takesPictures() {
    _ = SnapshotFormat.image  // error: needs Onion's runtime
}
