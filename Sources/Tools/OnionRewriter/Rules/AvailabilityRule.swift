import SwiftSyntax

/// Makes `#available(iOS …)`, which is always true on Linux, check the simulated device's version at run time.
struct AvailabilityRule: Rule {
    let module: ModuleRewrite

    func apply() {
        for file in module.files {
            for condition in file.all(AvailabilityConditionSyntax.self) {
                let platforms = condition.availabilityArguments.compactMap {
                    $0.argument.as(PlatformVersionSyntax.self)
                }
                guard let version = platforms.first(where: { $0.platform.text == "iOS" })?.version,
                    let major = Int(version.major.text)
                else { continue }
                let negation = condition.availabilityKeyword.text == "#unavailable" ? "!" : ""
                file.replace(condition, with: "\(negation)OnionFoundation._isAvailable(iOS: \(major))")
            }
        }
    }
}
