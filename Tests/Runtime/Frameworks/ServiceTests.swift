import AVFoundation
import LocalAuthentication
import MapKit
import MessageUI
import OnionTesting
import Photos
import Testing
import UniformTypeIdentifiers
import UserNotifications

@MainActor
struct ServiceTests {
    final class Listener: NSObject, CLLocationManagerDelegate, UNUserNotificationCenterDelegate {
        var heard: [String] = []
        func locationManagerDidChangeAuthorization(_ manager: CLLocationManager) {
            heard.append("status \(manager.authorizationStatus.rawValue)")
        }
        func locationManager(_ manager: CLLocationManager, didUpdateLocations locations: [CLLocation]) {
            heard += locations.map { "at \($0.coordinate.latitude)" }
        }
        func userNotificationCenter(
            _ center: UNUserNotificationCenter, willPresent notification: UNNotification,
            withCompletionHandler completionHandler: @escaping (UNNotificationPresentationOptions) -> Void
        ) { heard.append(notification.request.identifier) }
    }

    let device = TestDevice("iphone-16")

    @Test func `permissions start undecided, and each is decided by itself`() {
        #expect(AVCaptureDevice.authorizationStatus(for: .video) == .notDetermined)
        device.setPermission(.camera, allowed: false)
        device.setPermission(.photos, allowed: true)
        #expect(AVCaptureDevice.authorizationStatus(for: .video) == .denied)
        #expect(AVCaptureDevice.authorizationStatus(for: .audio) == .notDetermined)
        #expect(PHPhotoLibrary.authorizationStatus() == .authorized)
    }

    @Test func `a location comes only after the user has allowed it`() {
        let (manager, listener) = (CLLocationManager(), Listener())
        device.show(UIViewController())
        manager.delegate = listener
        manager.requestWhenInUseAuthorization()
        manager.startUpdatingLocation()
        device.setLocation(latitude: 48, longitude: 2)
        #expect(listener.heard == ["status 0"] && manager.location == nil)
        device.setPermission(.location, allowed: true)
        #expect(listener.heard == ["status 0", "status 4", "at 48.0"])
    }

    @Test func `a local notification falls due on the clock, unless it was removed`() {
        let (center, listener) = (UNUserNotificationCenter.current(), Listener())
        center.delegate = listener
        device.setPermission(.notifications, allowed: true)
        for name in ["kept", "removed"] {
            let trigger = UNTimeIntervalNotificationTrigger(timeInterval: 60, repeats: false)
            center.add(
                UNNotificationRequest(identifier: name, content: UNMutableNotificationContent(), trigger: trigger))
        }
        center.removePendingNotificationRequests(withIdentifiers: ["removed"])
        device.advance(by: 59)
        #expect(listener.heard.isEmpty)
        device.advance(by: 2)
        #expect(listener.heard == ["kept"])
    }

    @Test func `a map places its annotations by their coordinates, and a tap selects one`() throws {
        let map = MKMapView(frame: CGRect(x: 0, y: 100, width: 300, height: 300))
        device.show(UIViewController()).view.addSubview(map)
        let pin = MKPointAnnotation()
        pin.coordinate = CLLocationCoordinate2D(latitude: 0, longitude: 11)
        map.region = MKCoordinateRegion(
            center: CLLocationCoordinate2D(latitude: 0, longitude: 10),
            span: MKCoordinateSpan(latitudeDelta: 1, longitudeDelta: 3))
        map.addAnnotation(pin)
        device.settle()
        let view = try #require(map.view(for: pin))
        #expect(abs(view.center.x - 250) < 0.01)
        device.tap(view)
        #expect(map.selectedAnnotations.first === pin)
    }

    @Test func `a degree of latitude is about 111 km`() {
        let distance = CLLocation(latitude: 45, longitude: 0).distance(from: CLLocation(latitude: 46, longitude: 0))
        #expect(abs(distance - 111_140) < 300)
    }

    @Test func `what the phone lacks is refused`() {
        var error: NSError?
        #expect(!LAContext().canEvaluatePolicy(.deviceOwnerAuthenticationWithBiometrics, error: &error))
        #expect(error?.code == LAError.biometryNotAvailable.rawValue)
        #expect(!MFMailComposeViewController.canSendMail() && AVCaptureDevice.default(for: .video) == nil)
    }

    @Test func `a type is found by its extension, and knows what it conforms to`() {
        let type = UTType(filenameExtension: "JPG")
        #expect(type == .jpeg && type?.preferredMIMEType == "image/jpeg")
        #expect(UTType.jpeg.conforms(to: .data) && !UTType.jpeg.conforms(to: .text))
    }
}
