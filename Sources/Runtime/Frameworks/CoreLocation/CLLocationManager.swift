// swift-format-ignore-file: AlwaysUseLowerCamelCase

import UIKit

public enum CLAuthorizationStatus: Int32, Sendable {
    case notDetermined, restricted, denied, authorizedAlways, authorizedWhenInUse
}

public enum CLAccuracyAuthorization: Int, Sendable {
    case fullAccuracy, reducedAccuracy
}

public enum CLActivityType: Int, Sendable {
    case other = 1
    case automotiveNavigation
    case fitness
    case otherNavigation
    case airborne
}

public let CLErrorDomain: String = "kCLErrorDomain"

public struct CLError: CodedError {
    public enum Code: Int, Sendable {
        case locationUnknown = 0
        case denied = 1
        case network = 2
        case geocodeFoundNoResult = 8

        public static func ~= (match: Code, error: any Error) -> Bool { (error as? CLError)?.code == match }
    }

    public static var locationUnknown: Code { .locationUnknown }
    public static var denied: Code { .denied }
    public static var network: Code { .network }
    public static var geocodeFoundNoResult: Code { .geocodeFoundNoResult }
    public static var errorDomain: String { CLErrorDomain }

    public let code: Code
    public init(_ code: Code) { self.code = code }
}

/// Hears of the permission, and of where the phone is.
public protocol CLLocationManagerDelegate: NSObjectProtocol {
    // optional: locationManagerDidChangeAuthorization:
    func locationManagerDidChangeAuthorization(_ manager: CLLocationManager)
    // optional: locationManager:didChangeAuthorizationStatus:
    func locationManager(_ manager: CLLocationManager, didChangeAuthorization status: CLAuthorizationStatus)
    // optional: locationManager:didUpdateLocations:
    func locationManager(_ manager: CLLocationManager, didUpdateLocations locations: [CLLocation])
    // optional: locationManager:didFailWithError:
    func locationManager(_ manager: CLLocationManager, didFailWithError error: any Error)
}

/// Gives the location that a flow or a test has set. Its delegate is called on the main actor.
open class CLLocationManager: NSObject, @unchecked Sendable {
    private static let wantsAlwaysSlot: PerDevice<Bool> = PerDevice(wrappedValue: false)
    private static var wantsAlways: Bool {
        get { wantsAlwaysSlot.wrappedValue }
        set { wantsAlwaysSlot.wrappedValue = newValue }
    }

    open weak var delegate: (any CLLocationManagerDelegate)?
    open var desiredAccuracy: CLLocationAccuracy = kCLLocationAccuracyBest
    open var distanceFilter: CLLocationDistance = kCLDistanceFilterNone
    open var activityType: CLActivityType = .other
    open var pausesLocationUpdatesAutomatically: Bool = true
    open var allowsBackgroundLocationUpdates: Bool = false
    open var showsBackgroundLocationIndicator: Bool = false
    private var toldStatus: CLAuthorizationStatus?
    private var isUpdating: Bool = false
    private var wantsOne: Bool = false

    public override init() {
        super.init()
        reportSoon()
        Phone.observe(outlastingDevice: true) { [weak self] in self?.reportSoon() != nil }
    }

    open class func locationServicesEnabled() -> Bool { true }
    open class func headingAvailable() -> Bool { false }
    open class func significantLocationChangeMonitoringAvailable() -> Bool { false }

    open class func authorizationStatus() -> CLAuthorizationStatus {
        Phone.allows(.location).map { !$0 ? .denied : wantsAlways ? .authorizedAlways : .authorizedWhenInUse }
            ?? .notDetermined
    }

    open var authorizationStatus: CLAuthorizationStatus { Self.authorizationStatus() }
    open var accuracyAuthorization: CLAccuracyAuthorization { .fullAccuracy }
    open var location: CLLocation? { .ofPhone }

    open func requestWhenInUseAuthorization() { PermissionPrompt.ask(for: .location) { _ in } }

    open func requestAlwaysAuthorization() {
        Self.wantsAlways = true
        PermissionPrompt.ask(for: .location) { [weak self] _ in self?.reportSoon() }
    }

    open func startUpdatingLocation() {
        isUpdating = true
        reportSoon()
    }

    open func stopUpdatingLocation() { (isUpdating, wantsOne) = (false, false) }

    open func requestLocation() {
        wantsOne = true
        reportSoon()
    }

    private func reportSoon() { AnimationClock.afterCommit { [weak self] in self?.report() } }

    private func report() {
        let status = authorizationStatus
        if exchange(&toldStatus, with: status) != status {
            delegate?.locationManagerDidChangeAuthorization(self)
            delegate?.locationManager(self, didChangeAuthorization: status)
        }
        guard isUpdating || wantsOne, status != .notDetermined else { return }
        wantsOne = false
        if let location {
            delegate?.locationManager(self, didUpdateLocations: [location])
        } else {
            delegate?.locationManager(self, didFailWithError: CLError(status == .denied ? .denied : .locationUnknown))
        }
    }
}
