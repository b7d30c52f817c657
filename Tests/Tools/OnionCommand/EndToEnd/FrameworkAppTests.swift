import Foundation
import Testing

struct FrameworkAppTests {
    @Test func `a model's classes are generated, and its store and the keychain outlast a relaunch`() async throws {
        let space = try Workspace([
            "Notes.xcdatamodeld/Notes.xcdatamodel/contents": """
            <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
            <model type="com.apple.IDECoreDataModeler.DataModel" sourceLanguage="Swift">
              <entity name="Folder" representedClassName="Folder" codeGenerationType="class">
                <relationship name="notes" optional="YES" toMany="YES" deletionRule="Cascade" destinationEntity="Note" inverseName="folder" inverseEntity="Note"/>
              </entity>
              <entity name="Note" representedClassName=".Note">
                <attribute name="stars" attributeType="Integer 16" defaultValueString="3" usesScalarValueType="YES"/>
                <relationship name="folder" optional="YES" maxCount="1" destinationEntity="Folder" inverseName="notes" inverseEntity="Folder"/>
              </entity>
            </model>
            """,
            "App.swift": """
            import CoreData
            import CoreLocation
            import UIKit
            public class Note: NSManagedObject {
                @NSManaged var stars: Int16
                @NSManaged var folder: Folder?
            }
            @main class App: UIResponder, UIApplicationDelegate, CLLocationManagerDelegate {
                var window: UIWindow?
                let container = NSPersistentContainer(name: "Notes")
                let places = CLLocationManager()
                func applicationDidFinishLaunching(_ application: UIApplication) {
                    container.loadPersistentStores { _, error in precondition(error == nil) }
                    let context = container.viewContext
                    let request = Folder.fetchRequest()
                    request.predicate = NSPredicate(format: "%@ != nil", UUID() as CVarArg)
                    let folder = try! context.fetch(request).first ?? Folder(context: context)
                    let note = Note(context: context)
                    folder.addToNotes(note)
                    try! context.save()
                    let item: [String: Any] = [kSecClass as String: kSecClassGenericPassword, kSecAttrAccount as String: "me"]
                    print("say", folder.notes!.count, note.stars, note.folder === folder, SecItemAdd(item as CFDictionary, nil))
                    window = UIWindow(frame: UIScreen.main.bounds)
                    window?.rootViewController = UIViewController()
                    window?.makeKeyAndVisible()
                    places.delegate = self
                    places.requestWhenInUseAuthorization()
                    places.startUpdatingLocation()
                }
                func locationManager(_ manager: CLLocationManager, didUpdateLocations locations: [CLLocation]) {
                    print("say at", locations[0].coordinate.latitude)
                    manager.stopUpdatingLocation()
                }
            }
            """,
            "flow.yaml": """
            appId: notes
            ---
            - launchApp: {permissions: {location: deny}}
            - launchApp: {permissions: {location: deny}}
            - launchApp: {clearState: true, clearKeychain: true, permissions: {location: unset}}
            - setLocation: {latitude: 52.5, longitude: 13.4}
            - tapOn: Allow
            - assertNotVisible: Allow
            """,
        ])
        let run = try await space.onion("layout", ".", "--flow", "flow.yaml", "--format", "json")
        #expect(run.status == 0, "\(run.errors)")
        #expect(run.said == ["1 3 true 0", "2 3 true -25299", "1 3 true 0", "at 52.5"])
    }
}
