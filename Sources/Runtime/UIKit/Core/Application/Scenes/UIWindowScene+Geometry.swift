extension UIWindowScene {
    /// What a scene asks of its orientation.
    @available(iOS 16, *)
    open class GeometryPreferences: NSObject {
        // swift-format-ignore: TypeNamesShouldBeCapitalized
        open class iOS: GeometryPreferences {
            open var interfaceOrientations: UIInterfaceOrientationMask?

            public init(interfaceOrientations: UIInterfaceOrientationMask? = nil) {
                self.interfaceOrientations = interfaceOrientations
            }
        }
    }

    @available(iOS 16, *)
    open class Geometry: NSObject {
        open private(set) var interfaceOrientation: UIInterfaceOrientation

        init(orientation: UIInterfaceOrientation) { interfaceOrientation = orientation }
    }

    @available(iOS 16, *)
    open var effectiveGeometry: Geometry { Geometry(orientation: interfaceOrientation) }
    /// Nil, as on every device whose windows cannot be resized.
    open var sizeRestrictions: UISceneSizeRestrictions? { nil }

    @available(iOS 16, *)
    open func requestGeometryUpdate(
        _ geometryPreferences: GeometryPreferences, errorHandler: ((any Error) -> Void)? = nil
    ) {
        guard let wanted = (geometryPreferences as? GeometryPreferences.iOS)?.interfaceOrientations else { return }
        UpdateCycle.afterCommit {
            let allowed = wanted.intersection(Simulator.supportedOrientations)
            guard !allowed.isEmpty else {
                let text = "None of the requested orientations are supported by the view controller."
                return errorHandler?(
                    NSError(domain: "UISceneErrorDomain", code: 101, userInfo: [NSLocalizedDescriptionKey: text])) ?? ()
            }
            UIApplication.shared.running.requestedOrientation =
                allowed.isSubset(of: .landscape) ? .landscape : allowed.isDisjoint(with: .landscape) ? .portrait : nil
            Simulator.reconsiderOrientation()
        }
    }
}

@preconcurrency @MainActor
open class UISceneSizeRestrictions: NSObject {
    open var minimumSize: CGSize = .zero
    open var maximumSize: CGSize = .zero
}

extension UIViewController {
    public static func attemptRotationToDeviceOrientation() { Simulator.reconsiderOrientation() }
}
