// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let NSSQLiteStoreType: String = "SQLite"
public let NSInMemoryStoreType: String = "InMemory"
public let NSBinaryStoreType: String = "Binary"
public let NSMigratePersistentStoresAutomaticallyOption: String = "NSMigratePersistentStoresAutomaticallyOption"
public let NSInferMappingModelAutomaticallyOption: String = "NSInferMappingModelAutomaticallyOption"
public let NSSQLitePragmasOption: String = "NSSQLitePragmasOption"
public let NSReadOnlyPersistentStoreOption: String = "NSReadOnlyPersistentStoreOption"
public let NSPersistentStoreFileProtectionKey: String = "NSPersistentStoreFileProtectionKey"
public let NSPersistentHistoryTrackingKey: String = "NSPersistentHistoryTrackingKey"
public let NSPersistentStoreRemoteChangeNotificationPostOptionKey: String =
    "NSPersistentStoreRemoteChangeNotificationPostOptionKey"
public let NSStoreTypeKey: String = "NSStoreType"
public let NSInsertedObjectsKey: String = "inserted"
public let NSUpdatedObjectsKey: String = "updated"
public let NSDeletedObjectsKey: String = "deleted"
public let NSRefreshedObjectsKey: String = "refreshed"
public let NSInvalidatedObjectsKey: String = "invalidated"
public let NSInvalidatedAllObjectsKey: String = "invalidatedAll"
public let NSValidationKeyErrorKey: String = "NSValidationErrorKey"
public let NSValidationObjectErrorKey: String = "NSValidationErrorObject"
public let NSDetailedErrorsKey: String = "NSDetailedErrors"

public let NSValidationMissingMandatoryPropertyError: Int = 1570
public let NSValidationRelationshipDeniedDeleteError: Int = 1600
public let NSManagedObjectReferentialIntegrityError: Int = 133_000
public let NSManagedObjectConstraintMergeError: Int = 133_021
public let NSPersistentStoreSaveError: Int = 134_030
public let NSPersistentStoreOpenError: Int = 134_080

extension Notification.Name {
    public static let NSManagedObjectContextWillSave: Self = Self("NSManagingContextWillSaveChangesNotification")
    public static let NSManagedObjectContextDidSave: Self = Self("NSManagingContextDidSaveChangesNotification")
    public static let NSManagedObjectContextObjectsDidChange: Self = Self(
        "NSObjectsChangedInManagingContextNotification")
    public static let NSPersistentStoreRemoteChange: Self = Self("NSPersistentStoreRemoteChangeNotification")
}

func coreDataError(_ code: Int, _ message: String) -> NSError {
    NSError(domain: NSCocoaErrorDomain, code: code, userInfo: [NSLocalizedDescriptionKey: message])
}
