import OnionDocuments

extension ViewKind {
    static let view: ViewKind = ViewKind("UIView") { frame, _ in UIView(frame: frame) }

    /// The kinds of view, by the names of their elements. Any other is made by its name, or is a placeholder.
    static let table: [String: ViewKind] = [real, tables, collections, textInput, pickers, placeholders].reduce([:]) {
        $0.merging($1) { $1 }
    }

    private static let real: [String: ViewKind] = [
        "view": view,
        "containerView": view,
        "label": ViewKind("UILabel", Property.label) { frame, stored in
            stored.source.options.canvas ? CanvasLabel(frame: frame) : UILabel(frame: frame)
        },
        "imageView": ViewKind("UIImageView", Property.imageView) { frame, _ in UIImageView(frame: frame) },
        "stackView": ViewKind("UIStackView", Property.stackView) { frame, _ in UIStackView(frame: frame) },
        "scrollView": ViewKind("UIScrollView", Property.scrollView) { frame, _ in UIScrollView(frame: frame) },
        "button": ViewKind("UIButton", Property.control + Property.button) { frame, _ in UIButton(frame: frame) },
        "slider": ViewKind("UISlider", Property.control + Property.slider) { frame, _ in UISlider(frame: frame) },
        "stepper": ViewKind("UIStepper", Property.control + Property.stepper) { frame, _ in UIStepper(frame: frame) },
        "segmentedControl": ViewKind("UISegmentedControl", Property.control + Property.segmentedControl) { frame, _ in
            UISegmentedControl(frame: frame)
        },
        "pageControl": ViewKind("UIPageControl", Property.control + Property.pageControl) { frame, _ in
            UIPageControl(frame: frame)
        },
        "navigationBar": ViewKind("UINavigationBar", Property.navigationBar) { frame, _ in UINavigationBar(frame: frame)
        },
        "toolbar": ViewKind("UIToolbar", Property.toolbar) { frame, stored in
            stored.source.options.canvas ? CanvasToolbar(frame: frame) : UIToolbar(frame: frame)
        },
        "tabBar": ViewKind("UITabBar", Property.tabBar) { frame, _ in UITabBar(frame: frame) },
        "progressView": ViewKind("UIProgressView", Property.progressView) { frame, _ in UIProgressView(frame: frame) },
        "activityIndicatorView": ViewKind("UIActivityIndicatorView", Property.activityIndicator) { frame, _ in
            UIActivityIndicatorView(frame: frame)
        },
        "visualEffectView": ViewKind("UIVisualEffectView", Property.visualEffectView, contents: fillEffectView) {
            frame, _ in UIVisualEffectView(frame: frame)
        },
    ]

    private static let placeholders: [String: ViewKind] = [
        "mapView": .framework("MKMapView", in: "MapKit", warns: false),
        "wkWebView": .framework("WKWebView", in: "WebKit"),
        "mtkView": .placeholder("MTKView"),
        "glkView": .placeholder("GLKView"),
        "sceneKitView": .placeholder("SCNView"),
        "skView": .placeholder("SKView"),
        "arscnView": .placeholder("ARSCNView"),
    ]

    private static func fillEffectView(_ view: UIView, stored: StoredObject, builder: SceneBuilder) {
        guard let view = view as? UIVisualEffectView, let content = stored.element.child(key: "contentView") else {
            return
        }
        builder.fill(view.contentView, from: content)
    }
}
