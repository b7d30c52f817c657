import CoreData
import Foundation
import Testing

@MainActor
struct CoreDataTests {
    final class Changes: NSObject, NSFetchedResultsControllerDelegate {
        var heard: [String] = []
        func controller(
            _ controller: NSFetchedResultsController<any NSFetchRequestResult>, didChange anObject: Any,
            at indexPath: IndexPath?, for type: NSFetchedResultsChangeType, newIndexPath: IndexPath?
        ) { heard.append("\(type) \(indexPath?.last ?? -1) \(newIndexPath?.last ?? -1)") }
    }

    /// Shelves that hold books.
    func model(deleting rule: NSDeleteRule = .cascadeDeleteRule) -> NSManagedObjectModel {
        let (shelf, book) = (NSEntityDescription(), NSEntityDescription())
        let (books, place) = (NSRelationshipDescription(), NSRelationshipDescription())
        let (title, pages) = (NSAttributeDescription(), NSAttributeDescription())
        (title.name, title.attributeType, title.isOptional) = ("title", .stringAttributeType, false)
        (pages.name, pages.attributeType, pages.defaultValue) = ("pages", .integer32AttributeType, 10)
        (books.name, books.destinationEntity, books.inverseRelationship, books.deleteRule) = (
            "books", book, place, rule
        )
        (place.name, place.destinationEntity, place.inverseRelationship, place.maxCount) = ("shelf", shelf, books, 1)
        (shelf.name, shelf.properties, book.name, book.properties) = ("Shelf", [books], "Book", [title, pages, place])
        let model = NSManagedObjectModel()
        model.entities = [shelf, book]
        return model
    }

    func open(_ model: NSManagedObjectModel, at url: URL = URL(fileURLWithPath: "/dev/null")) -> NSPersistentContainer {
        let container = NSPersistentContainer(name: "Library", managedObjectModel: model)
        container.persistentStoreDescriptions = [NSPersistentStoreDescription(url: url)]
        container.loadPersistentStores { _, error in #expect(error == nil) }
        return container
    }

    @discardableResult
    func insert(_ entity: String, _ values: [String: Any] = [:], into context: NSManagedObjectContext)
        -> NSManagedObject
    {
        let object = NSEntityDescription.insertNewObject(forEntityName: entity, into: context)
        for (key, value) in values { object.setValue(value, forKey: key) }
        return object
    }

    func request(_ predicate: NSPredicate? = nil) -> NSFetchRequest<NSManagedObject> {
        let request = NSFetchRequest<NSManagedObject>(entityName: "Book")
        (request.predicate, request.sortDescriptors) = (predicate, [NSSortDescriptor(key: "title", ascending: true)])
        return request
    }

    func titles(in context: NSManagedObjectContext, _ predicate: NSPredicate? = nil) throws -> [String?] {
        try context.fetch(request(predicate)).map { $0.value(forKey: "title") as? String }
    }

    @Test func `a fetch filters and sorts, with the changes that are not saved yet`() throws {
        let context = open(model()).viewContext
        let gone = insert("Book", ["title": "D", "pages": 99], into: context)
        insert("Book", ["title": "C", "pages": 50], into: context)
        insert("Book", ["title": "B"], into: context)
        try context.save()
        context.delete(gone)
        insert("Book", ["title": "A", "pages": 20], into: context)
        #expect(try titles(in: context, NSPredicate(format: "pages > %d", 10)) == ["A", "C"])
        context.rollback()
        #expect(try titles(in: context) == ["B", "C", "D"] && !context.hasChanges)
    }

    @Test(arguments: [(NSDeleteRule.cascadeDeleteRule, 0), (.nullifyDeleteRule, 1)])
    func `an inverse follows, and deleting obeys the rule`(rule: NSDeleteRule, left: Int) throws {
        let context = open(model(deleting: rule)).viewContext
        let shelf = insert("Shelf", into: context)
        let book = insert("Book", ["title": "A", "shelf": shelf], into: context)
        #expect((shelf.value(forKey: "books") as? NSSet)?.contains(book) == true)
        try context.save()
        context.delete(shelf)
        try context.save()
        #expect(try context.count(for: request()) == left)
        #expect(try context.count(for: request(NSPredicate(format: "shelf != nil"))) == 0)
    }

    @Test func `an object without a required value is not saved`() throws {
        let container = open(model())
        insert("Book", into: container.viewContext)
        let error = #expect(throws: NSError.self) { try container.viewContext.save() }
        #expect(error?.code == 1570 && container.viewContext.hasChanges)
    }

    @Test func `a child's save reaches its parent, and the file only with the parent's`() throws {
        let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let file = folder.appending(path: "Library.sqlite")
        let parent = open(model(), at: file).viewContext
        let child = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)
        child.parent = parent
        insert("Book", ["title": "It's \"A\"", "shelf": insert("Shelf", into: child)], into: child)
        #expect(try titles(in: parent).isEmpty)
        try child.save()
        #expect(try titles(in: parent).count == 1 && titles(in: open(model(), at: file).viewContext).isEmpty)
        try parent.save()
        let reopened = open(model(), at: file).viewContext
        #expect(try titles(in: reopened, NSPredicate(format: "shelf != nil")) == ["It's \"A\""])
    }

    @Test func `a batch delete goes straight to the store`() throws {
        let context = open(model()).viewContext
        for title in ["A", "B"] { insert("Book", ["title": title], into: context) }
        try context.save()
        let doomed = NSFetchRequest<any NSFetchRequestResult>(entityName: "Book")
        doomed.predicate = NSPredicate(format: "title == %@", "A")
        try context.execute(NSBatchDeleteRequest(fetchRequest: doomed))
        #expect(try titles(in: context) == ["B"] && !context.hasChanges)
    }

    @Test func `a results controller tells where rows come, go and move`() throws {
        let context = open(model()).viewContext
        let books = ["B", "D"].map { insert("Book", ["title": $0], into: context) }
        try context.save()
        let results = NSFetchedResultsController(
            fetchRequest: request(), managedObjectContext: context, sectionNameKeyPath: nil, cacheName: nil)
        let changes = Changes()
        results.delegate = changes
        try results.performFetch()
        let steps = [
            { _ = insert("Book", ["title": "C"], into: context) }, { books[1].setValue("A", forKey: "title") },
            { books[0].setValue(3, forKey: "pages") }, { context.delete(books[0]) },
        ]
        for step in steps {
            step()
            try context.save()
        }
        #expect(changes.heard == ["insert -1 1", "move 2 0", "update 1 1", "delete 1 -1"])
    }
}
