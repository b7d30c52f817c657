#if !os(Linux)
    import Foundation

    extension SnapshotFile {
        static var isUnderOnionTest: Bool { false }

        static func standIn(for folder: URL) -> URL { folder }
    }

    // What needs Onion's runtime is declared on iOS too, so that the compiler says why it cannot be used.

    @available(*, unavailable, message: "it needs Onion's runtime, so put this test inside #if os(Linux)")
    public final class TestDevice {}

    @available(*, unavailable, message: "it needs Onion's runtime, so put this test inside #if os(Linux)")
    public struct TestFinger {}

    extension SnapshotFormat {
        @available(*, unavailable, message: "it needs Onion's runtime; .frames works on iOS")
        public static var image: SnapshotFormat { fatalError() }

        @available(*, unavailable, message: "it needs Onion's runtime; .frames works on iOS")
        public static func image(tolerance: Double, channelTolerance: Int = 0) -> SnapshotFormat { fatalError() }
    }
#endif
