public enum PHAuthorizationStatus: Int, Sendable {
    case notDetermined, restricted, denied, authorized, limited
}

public enum PHAccessLevel: Int, Sendable {
    case addOnly = 1
    case readWrite = 2
}

public enum PHAssetMediaType: Int, Sendable {
    case unknown, image, video, audio
}

/// The phone's library, which is empty.
open class PHPhotoLibrary: NSObject, @unchecked Sendable {
    private static let library: PHPhotoLibrary = PHPhotoLibrary()

    open class func shared() -> PHPhotoLibrary { library }
    open class func authorizationStatus() -> PHAuthorizationStatus {
        Phone.allows(.photos).map { $0 ? .authorized : .denied } ?? .notDetermined
    }
    open class func authorizationStatus(for accessLevel: PHAccessLevel) -> PHAuthorizationStatus {
        authorizationStatus()
    }

    open class func requestAuthorization(_ handler: @escaping (PHAuthorizationStatus) -> Void) {
        PermissionPrompt.ask(for: .photos) { allowed in callBack { handler(allowed ? .authorized : .denied) } }
    }

    open class func requestAuthorization(
        for accessLevel: PHAccessLevel, handler: @escaping (PHAuthorizationStatus) -> Void
    ) { requestAuthorization(handler) }

    open class func requestAuthorization(for accessLevel: PHAccessLevel) async -> PHAuthorizationStatus {
        await withCheckedContinuation { waiter in requestAuthorization { waiter.resume(returning: $0) } }
    }
}

open class PHFetchOptions: NSObject {
    open var predicate: NSPredicate?
    open var sortDescriptors: [NSSortDescriptor]?
    open var fetchLimit: Int = 0
}

open class PHFetchResult<ObjectType>: NSObject {
    open var count: Int { 0 }
    open var firstObject: ObjectType? { nil }
    open var lastObject: ObjectType? { nil }

    open subscript(idx: Int) -> ObjectType { object(at: idx) }
    open func object(at index: Int) -> ObjectType {
        RuntimeLog.raise("NSRangeException", reason: "index \(index) beyond bounds for empty array")
    }
    open func enumerateObjects(_ block: @escaping (ObjectType, Int, UnsafeMutablePointer<ObjCBool>) -> Void) {}
}

open class PHAsset: NSObject {
    open class func fetchAssets(with options: PHFetchOptions?) -> PHFetchResult<PHAsset> { PHFetchResult() }
    open class func fetchAssets(with mediaType: PHAssetMediaType, options: PHFetchOptions?) -> PHFetchResult<PHAsset> {
        PHFetchResult()
    }
}
