// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

public struct AVLayerVideoGravity: RawRepresentable, Hashable, Sendable {
    public static let resize: Self = Self(rawValue: "AVLayerVideoGravityResize")
    public static let resizeAspect: Self = Self(rawValue: "AVLayerVideoGravityResizeAspect")
    public static let resizeAspectFill: Self = Self(rawValue: "AVLayerVideoGravityResizeAspectFill")

    public let rawValue: String
    public init(rawValue: String) { self.rawValue = rawValue }
}

public let AVErrorDomain: String = "AVFoundationErrorDomain"

public struct AVError: CodedError {
    public enum Code: Int, Sendable {
        case unknown = -11800
        case deviceNotConnected = -11814
        case decoderNotFound = -11833
        case applicationIsNotAuthorizedToUseDevice = -11852

        public static func ~= (match: Code, error: any Error) -> Bool { (error as? AVError)?.code == match }
    }

    public static var unknown: Code { .unknown }
    public static var deviceNotConnected: Code { .deviceNotConnected }
    public static var decoderNotFound: Code { .decoderNotFound }
    public static var applicationIsNotAuthorizedToUseDevice: Code { .applicationIsNotAuthorizedToUseDevice }
    public static var errorDomain: String { AVErrorDomain }

    public let code: Code
    public init(_ code: Code) { self.code = code }
}

open class AVAsset: NSObject, @unchecked Sendable {
    open var duration: CMTime { .indefinite }
    open var isPlayable: Bool { false }

    public convenience init(url: URL) { self.init() }
}

open class AVURLAsset: AVAsset, @unchecked Sendable {
    public let url: URL

    public init(url: URL, options: [String: Any]? = nil) {
        self.url = url
        super.init()
    }
}

/// The simulated phone decodes no sound and no video, so an item fails once it is in a player.
open class AVPlayerItem: NSObject, @unchecked Sendable {
    public enum Status: Int, Sendable { case unknown, readyToPlay, failed }

    public static let didPlayToEndTimeNotification: Notification.Name = .AVPlayerItemDidPlayToEndTime

    public let asset: AVAsset
    open internal(set) var status: Status = .unknown

    public init(asset: AVAsset) { self.asset = asset }
    public convenience init(url: URL) { self.init(asset: AVURLAsset(url: url, options: nil)) }

    open var error: (any Error)? { status == .failed ? AVError(.decoderNotFound) : nil }
    open var duration: CMTime { .indefinite }

    open func currentTime() -> CMTime { .zero }
}

extension Notification.Name {
    public static let AVPlayerItemDidPlayToEndTime: Self = Self("AVPlayerItemDidPlayToEndTimeNotification")
    public static let AVPlayerItemFailedToPlayToEndTime: Self = Self("AVPlayerItemFailedToPlayToEndTimeNotification")
}

open class AVPlayer: NSObject, @unchecked Sendable {
    public enum Status: Int, Sendable { case unknown, readyToPlay, failed }
    public enum TimeControlStatus: Int, Sendable { case paused, waitingToPlayAtSpecifiedRate, playing }
    public enum ActionAtItemEnd: Int, Sendable { case advance, pause, none }

    open var rate: Float = 0
    open var volume: Float = 1
    open var isMuted: Bool = false
    open var actionAtItemEnd: ActionAtItemEnd = .pause
    open var allowsExternalPlayback: Bool = true
    open var automaticallyWaitsToMinimizeStalling: Bool = true
    open private(set) var currentItem: AVPlayerItem?

    public override init() {}

    public init(playerItem item: AVPlayerItem?) {
        super.init()
        replaceCurrentItem(with: item)
    }

    public convenience init(url: URL) { self.init(playerItem: AVPlayerItem(url: url)) }

    open var status: Status { .unknown }
    open var timeControlStatus: TimeControlStatus { .paused }

    open func replaceCurrentItem(with item: AVPlayerItem?) {
        currentItem = item
        AnimationClock.afterCommit { item?.status = .failed }
    }

    open func play() { RuntimeLog.unsupported("Playing sound or video") }
    open func pause() { rate = 0 }
    open func currentTime() -> CMTime { .zero }
    open func seek(to time: CMTime) {}
    open func seek(to time: CMTime, completionHandler: @escaping (Bool) -> Void) {
        callBack(on: .main) { completionHandler(false) }
    }

    /// Time never passes, so the block is never called.
    @discardableResult
    open func addPeriodicTimeObserver(
        forInterval interval: CMTime, queue: DispatchQueue?, using block: @escaping (CMTime) -> Void
    ) -> Any { NSObject() }

    open func removeTimeObserver(_ observer: Any) {}
}

open class AVPlayerLayer: CALayer {
    open var player: AVPlayer?
    open var videoGravity: AVLayerVideoGravity = .resizeAspect

    public convenience init(player: AVPlayer?) {
        self.init()
        self.player = player
    }
}

public func AVMakeRect(aspectRatio: CGSize, insideRect boundingRect: CGRect) -> CGRect {
    let scale = min(boundingRect.width / aspectRatio.width, boundingRect.height / aspectRatio.height)
    let size = CGSize(width: aspectRatio.width * scale, height: aspectRatio.height * scale)
    return CGRect(
        origin: CGPoint(x: boundingRect.midX - size.width / 2, y: boundingRect.midY - size.height / 2), size: size)
}
