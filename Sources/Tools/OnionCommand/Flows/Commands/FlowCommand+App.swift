import Foundation
import OnionHost

// Launching, links, rotation and screenshots.
extension FlowCommand {
    static let ofApp: [String: FlowCommand] = [
        "launchApp": FlowCommand(
            ["appId", "clearState", "clearKeychain", "stopApp", "permissions", "arguments"], shorthand: "appId"
        ) { fields, reader in
            try refuseOtherApp(in: fields, reader)
            if let permissions = fields["permissions"] {
                reader.warn("permissions have no effect here", at: permissions)
            }
            let (clears, stops) = (try fields["clearState"]?.flag(), try fields["stopApp"]?.flag())
            let arguments = try (fields["arguments"]?.entries() ?? []).map {
                (key: key(of: $0), value: try $0.string())
            }
            return { player in
                if try clears?(player) == true { try player.clearState() }
                guard try stops?(player) != false || !player.isRunning else { return }
                try player.launch(arguments: arguments.flatMap { [$0.key, try $0.value(player)] })
            }
        },
        "stopApp": ending { try $0.stop() }, "killApp": ending { try $0.stop() },
        "clearState": ending { try $0.clearState() },
        // The simulated phone's keychain is empty.
        "clearKeychain": FlowCommand { _, _ in { _ in } },
        "openLink": FlowCommand("link", also: ["autoVerify", "browser"]) { value in
            let link = try value.parameter("an address with a scheme") {
                URL(string: $0).flatMap { $0.scheme == nil ? nil : $0 }
            }
            return { try $0.isRunning ? $0.perform(.open(link($0))) : $0.launch(arguments: [], opening: link($0)) }
        },
        "setOrientation": FlowCommand("orientation") { value in
            let isLandscape = try value.word(among: [
                "PORTRAIT": false, "LANDSCAPE_LEFT": true, "LANDSCAPE_RIGHT": true, "UPSIDE_DOWN": false,
            ])
            return { try $0.perform(.rotate(toLandscape: isLandscape($0))) }
        },
        "takeScreenshot": FlowCommand(["path", "cropOn"], shorthand: "path") { fields, _ in
            let (name, crop) = (try fields.required("path").string(), try fields["cropOn"].map(ElementSelector.read))
            return { player in
                let frame = try crop.map { try player.find($0(player)).visibleFrame }
                try player.takeScreenshot(named: name(player), crop: frame)
            }
        },
    ]

    /// Maestro passes a Boolean's key as it is, and any other with a dash, which puts it into `UserDefaults`.
    private static func key(of argument: FlowValue) -> String {
        ["true", "false"].contains(argument.source.lowercased()) || argument.name.hasPrefix("-")
            ? argument.name : "-" + argument.name
    }

    private static func ending(_ action: @escaping FlowStep.Action) -> FlowCommand {
        FlowCommand(["appId"], shorthand: "appId") { fields, reader in
            try refuseOtherApp(in: fields, reader)
            return action
        }
    }

    private static func refuseOtherApp(in fields: FlowFields, _ reader: FlowReader) throws {
        guard let value = fields["appId"], let own = reader.appID, case let id = try value.text(), id != own,
            !(id + own).contains("${")
        else { return }
        throw value.error("\(id) is another app than the flow's, and the simulated phone has only that")
    }
}
