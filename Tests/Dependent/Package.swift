// swift-tools-version:6.0

import PackageDescription

// A user's package. `run` gives it a tagged copy of Onion, in a git repository beside it.
let package = Package(
    name: "Greeting",
    dependencies: [.package(url: "file://\(Context.packageDirectory)/../Onion", from: "1.0.0")],
    targets: [
        .target(
            name: "Greeting",
            dependencies: ["Onion", "OnionLayout", "UIKit"].map { .product(name: $0, package: "Onion") },
            exclude: ["iOS"], plugins: [.plugin(name: "OnionRewrite", package: "Onion")]),
        .testTarget(
            name: "GreetingTests", dependencies: ["Greeting", .product(name: "OnionTesting", package: "Onion")],
            exclude: ["__Snapshots__"]),
    ]
)
