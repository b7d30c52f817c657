#if os(Linux)
    import UIKit

    // Menus, the system's own screens, and what the system tells an app.
    extension TestDevice {
        /// The titles in the menu that is open, from the top. Nil if none is.
        public var menuTitles: [String]? { MenuOverlay.current?.titles }

        /// Taps an element of the open menu. If there is none of that title, a warning says so.
        public func chooseFromMenu(_ title: String, settling: Bool = true) {
            advance(by: 0)
            var row: UIView?
            MenuOverlay.current?.forEachInSubtree {
                if row == nil, $0 is UIControl, $0.accessibilityLabel == title { row = $0 }
            }
            guard let row else { return RuntimeLog.warn("no open menu has \"\(title)\"") }
            if let list = row.superview as? UIScrollView { list.scrollRectToVisible(row.frame, animated: false) }
            tap(row, settling: settling)
        }

        /// What the share sheet in front would hand to another app. Nil if none is shown.
        public var sharedItems: [Any]? { UIViewController.frontmost(UIActivityViewController.self)?.items(for: nil) }

        /// Chooses a picture in the image picker or the photo picker that is in front.
        public func pickImage(_ image: UIImage, settling: Bool = true) {
            guard let picker = UIViewController.frontmost(UIViewController.self) as? any ImagePicking else {
                return RuntimeLog.warn("no image picker is shown")
            }
            picker.pick(image)
            finish(settling: settling)
        }

        /// Chooses files in the `UIDocumentPickerViewController` that is in front.
        public func pickDocuments(at urls: [URL], settling: Bool = true) {
            guard let picker = UIViewController.frontmost(UIDocumentPickerViewController.self) else {
                return RuntimeLog.warn("no document picker is shown")
            }
            picker.pick(urls)
            finish(settling: settling)
        }

        public enum Permission: String, Sendable { case camera, location, microphone, notifications, photos }

        /// Decides as the user would in Settings. A request that is waiting gets its answer.
        public func setPermission(_ permission: Permission, allowed: Bool, settling: Bool = true) {
            tell({ Phone.change([permission.rawValue: allowed ? "allow" : "deny"]) }, settling)
        }

        /// Until this is called, the phone does not know where it is.
        public func setLocation(latitude: Double, longitude: Double, settling: Bool = true) {
            tell({ Phone.change(["latitude": "\(latitude)", "longitude": "\(longitude)"]) }, settling)
        }

        public func shake(settling: Bool = true) { tell(HardwareKeys.shake, settling) }
        public func enterBackground(settling: Bool = true) { tell(SystemEvents.enterBackground, settling) }
        public func warnOfMemory(settling: Bool = true) { tell(SystemEvents.warnOfMemory, settling) }

        /// Comes back to the app, through one of its Home Screen quick actions if one is given.
        public func enterForeground(performing shortcut: UIApplicationShortcutItem? = nil, settling: Bool = true) {
            tell({ SystemEvents.enterForeground(performing: shortcut) }, settling)
        }

        /// Gives the app's delegate a remote notification's payload.
        public func deliverRemoteNotification(_ payload: [AnyHashable: Any], settling: Bool = true) {
            tell({ SystemEvents.deliverPush(payload) }, settling)
        }

        private func tell(_ event: @MainActor () -> Void, _ settling: Bool) {
            advance(by: 0)
            event()
            finish(settling: settling)
        }
    }
#endif
