/// A labelled screen, or a labelled box where it is a child.
open class AVPlayerViewController: UIViewController {
    open var player: AVPlayer?
    open var showsPlaybackControls: Bool = true
    open var allowsPictureInPicturePlayback: Bool = true
    open var videoGravity: AVLayerVideoGravity = .resizeAspect

    open override func loadView() {
        guard presentingViewController != nil, parent == nil else {
            view = PlaceholderView(frame: UIScreen.main.bounds, caption: "Video Player")
            return
        }
        view = SystemScreenView(
            title: "Video Player", detail: (player?.currentItem?.asset as? AVURLAsset)?.url.lastPathComponent ?? ""
        ) { [weak self] in
            self?.dismiss(animated: true)
        }
    }
}

/// There is no other device to play on.
open class AVRoutePickerView: UIView {
    open var activeTintColor: UIColor?
    open var prioritizesVideoDevices: Bool = false
}
