// swift-format-ignore-file: AlwaysUseLowerCamelCase

public enum NSMergePolicyType: UInt, Sendable {
    case errorMergePolicyType, mergeByPropertyStoreTrumpMergePolicyType, mergeByPropertyObjectTrumpMergePolicyType
    case overwriteMergePolicyType, rollbackMergePolicyType
}

/// Says which of two objects stays when they break a uniqueness constraint.
open class NSMergePolicy: NSObject, @unchecked Sendable {
    public static let error: NSMergePolicy = NSMergePolicy(merge: .errorMergePolicyType)
    public static let mergeByPropertyStoreTrump: NSMergePolicy = NSMergePolicy(
        merge: .mergeByPropertyStoreTrumpMergePolicyType)
    public static let mergeByPropertyObjectTrump: NSMergePolicy = NSMergePolicy(
        merge: .mergeByPropertyObjectTrumpMergePolicyType)
    public static let overwrite: NSMergePolicy = NSMergePolicy(merge: .overwriteMergePolicyType)
    public static let rollback: NSMergePolicy = NSMergePolicy(merge: .rollbackMergePolicyType)

    public let mergeType: NSMergePolicyType

    public init(merge ty: NSMergePolicyType) { mergeType = ty }
}

public var NSErrorMergePolicy: AnyObject { NSMergePolicy.error }
public var NSMergeByPropertyStoreTrumpMergePolicy: AnyObject { NSMergePolicy.mergeByPropertyStoreTrump }
public var NSMergeByPropertyObjectTrumpMergePolicy: AnyObject { NSMergePolicy.mergeByPropertyObjectTrump }
public var NSOverwriteMergePolicy: AnyObject { NSMergePolicy.overwrite }
public var NSRollbackMergePolicy: AnyObject { NSMergePolicy.rollback }
