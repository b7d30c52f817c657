// What an entity needs to know of contexts and objects. Reading a model calls none of it.

open class NSManagedObjectContext {
    var coordinator: (managedObjectModel: NSManagedObjectModel, Void) { (NSManagedObjectModel(), ()) }

    func entity(named name: String) -> NSEntityDescription { NSEntityDescription() }
}

open class NSManagedObject {
    static func makeInstance(entity: NSEntityDescription, insertInto context: NSManagedObjectContext)
        -> NSManagedObject
    { NSManagedObject() }
}
