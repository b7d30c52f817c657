public enum UIModalPresentationStyle: Int, Sendable {
    case automatic = -2
    case none, fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext, popover
}

extension UIModalPresentationStyle {
    /// What `.automatic` stands for.
    @MainActor static var standard: Self {
        UIScreen.main.configuration.device.idiom == .pad && UIScreen.main.configuration.runningSystem >= 18
            ? .formSheet : .pageSheet
    }

    var isSheet: Bool { self == .pageSheet || self == .formSheet }
    var isContextual: Bool { self == .currentContext || self == .overCurrentContext }
}

public enum UIModalTransitionStyle: Int, Sendable { case coverVertical, flipHorizontal, crossDissolve, partialCurl }
