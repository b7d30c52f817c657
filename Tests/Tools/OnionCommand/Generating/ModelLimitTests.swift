import Foundation
import Testing

struct ModelLimitTests {
    /// A model with an entity on each line, from the second. The last of them inherit from one another.
    static func model(entities: Int, attributes: Int = 0, levels: Int = 1) -> String {
        let lines = (0..<entities).map { n in
            let parent = n > entities - levels ? #" parentEntity="E\#(n - 1)""# : ""
            let own = stride(from: n, to: attributes, by: entities).map {
                #"<attribute name="a\#($0)" optional="YES" attributeType="String"/>"#
            }
            return #"<entity name="E\#(n)"\#(parent)>\#(own.joined())</entity>"#
        }
        return (["<model>"] + lines + ["</model>"]).joined(separator: "\n")
    }

    func run(_ model: String, code: String = "class Plain {}") async throws -> Workspace.Run {
        let space = try Workspace([
            "M.xcdatamodeld/M.xcdatamodel/contents": model, "A.swift": code, "Main.storyboard": storyboard("Home"),
        ])
        return try await space.onion("layout", ".")
    }

    @Test func `a model that is at every limit is loaded, and its objects are saved`() async throws {
        let run = try await run(
            Self.model(entities: 1000, attributes: 10_000, levels: 100),
            code: """
                import CoreData
                import UIKit
                class Home: UIViewController {
                    override func viewDidLoad() {
                        let container = NSPersistentContainer(name: "M")
                        container.loadPersistentStores { _, _ in }
                        let last = NSEntityDescription.insertNewObject(forEntityName: "E999", into: container.viewContext)
                        try! container.viewContext.save()
                        print("say", container.managedObjectModel.entities.count, last.entity.properties.count)
                    }
                }
                """)
        // The last entity has ten attributes from each of a hundred levels.
        #expect(run.status == 0 && run.said == ["1000 1000"], "\(run.errors)")
    }

    @Test func `a model beyond a limit is refused`() async throws {
        for (model, message) in [
            (Self.model(entities: 1001), "contents:1002: the model has more entities than the limit of 1000"),
            (
                Self.model(entities: 2, attributes: 10_001),
                "contents:3: the model has more attributes and relationships"
            ),
            (Self.model(entities: 101, levels: 101), "contents:102: the entities inherit through more levels"),
        ] {
            let run = try await run(model)
            #expect(run.status == 2 && run.errors.contains(message), "\(run.errors)")
        }
    }
}
