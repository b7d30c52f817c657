import OnionDocuments

extension Device {
    /// The device that a JSON file describes, or else the one with this id, if there is one.
    package init?(reference: String) throws(DocumentError) {
        if reference.lowercased().hasSuffix(".json") {
            try self.init(contentsOf: URL(typedPath: reference))
        } else {
            guard let device = Self.named(reference) else { return nil }
            self = device
        }
    }

    private init(contentsOf url: URL) throws(DocumentError) {
        let file = try JSONObject(contentsOf: url, version: 1)
        try file.refuseKeys(
            but: [
                "version", "id", "name", "kind", "size", "scale", "cornerRadius", "cutout", "ios", "portrait",
                "landscape",
            ])
        guard let id = try file.text("id"), id.wholeMatch(of: /[a-z0-9][a-z0-9-]{0,63}/) != nil else {
            throw file.error("id", "must be a name in lower-case letters, digits and hyphens")
        }
        guard Self.named(id) == nil, !Self.groupNames.contains(id) else {
            throw file.error("id", "is taken: '\(id)' is one of Onion's own")
        }
        guard let size = try file.numbers("size", count: 2, in: 100...4000), size[0] <= size[1] else {
            throw file.error("size", "must be the upright width and height in points, the lesser first")
        }
        guard let scale = try file.number("scale", in: 1...4) else { throw file.error("scale", "is missing") }
        let system = try file.number("ios", in: 15...26).map(Int.init) ?? DeviceConfiguration.baseSystem
        guard DeviceConfiguration.systems.contains(system) else {
            throw file.error("ios", "must be 15 to 18, or 26")
        }
        let name = try file.text("name") ?? id
        guard name.unicodeScalars.allSatisfy({ $0.value >= 0x20 }) else { throw file.error("name", "must be one line") }
        self.init(
            id, name, size: (size[0], size[1]), scale: scale,
            radius: try file.number("cornerRadius", in: 0...size[0] / 2) ?? 0,
            cutout: try file.word("cutout", among: ["none", "notch", "island"]).flatMap(Cutout.init) ?? .none,
            builder: nil, system: system, isTablet: try file.word("kind", among: ["phone", "tablet"]) == "tablet",
            portrait: try DeviceMetrics.Record("portrait", of: file, limit: size[0] / 2),
            landscape: try DeviceMetrics.Record("landscape", of: file, limit: size[0] / 2))
        reference = url.absoluteURL.path
    }
}

extension DeviceMetrics.Record {
    fileprivate init(_ key: String, of device: JSONObject, limit: CGFloat) throws(DocumentError) {
        guard let file = try device.object(key) else { throw device.error(key, "must be an object with a safeArea") }
        try file.refuseKeys(but: ["safeArea", "statusBar", "navigationBar", "tabBar", "toolbar", "margin"])
        let range = 0...limit
        guard let insets = try file.numbers("safeArea", count: 4, in: range), insets[1] == insets[3] else {
            throw file.error("safeArea", "must be the top, left, bottom and right insets, with both sides alike")
        }
        self.init(
            safe: (insets[0], insets[1], insets[2]), status: try file.number("statusBar", in: range),
            bar: try file.numbers("navigationBar", count: 2, in: range).map { ($0[0], $0[1]) },
            tab: try file.number("tabBar", in: range), tool: try file.number("toolbar", in: range),
            margin: try file.number("margin", in: range))
    }
}
