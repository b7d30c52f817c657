// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation

// On iOS these are classes that Swift's values are cast to with `as`. Linux allows such a cast only to the value's own
// type or to its Foundation class, so each name stands for one of those.
public typealias CFString = String
public typealias CFArray = [Any]
public typealias CFDictionary = [AnyHashable: Any]
public typealias CFData = NSData
public typealias CFMutableData = NSMutableData
public typealias CFURL = NSURL
public typealias CFNumber = NSNumber
public typealias CFBoolean = NSNumber
public typealias CFError = NSError
public typealias CFTypeRef = AnyObject
public typealias CFIndex = Int
public typealias CFOptionFlags = UInt
public typealias OSStatus = Int32

public let noErr: OSStatus = 0
public var kCFBooleanTrue: CFBoolean! { NSNumber(value: true) }
public var kCFBooleanFalse: CFBoolean! { NSNumber(value: false) }

public func CFDataCreateMutable(_ allocator: OpaquePointer?, _ capacity: CFIndex) -> CFMutableData! { NSMutableData() }
public func CFDataGetLength(_ theData: CFData!) -> CFIndex { theData.length }
public func CFDataSetLength(_ theData: CFMutableData!, _ length: CFIndex) { theData.length = length }

public func CFDataGetBytePtr(_ theData: CFData!) -> UnsafePointer<UInt8>! {
    theData.length == 0 ? nil : theData.bytes.assumingMemoryBound(to: UInt8.self)
}

public func CFDataGetMutableBytePtr(_ theData: CFMutableData!) -> UnsafeMutablePointer<UInt8>! {
    theData.length == 0 ? nil : theData.mutableBytes.assumingMemoryBound(to: UInt8.self)
}

public func CFArrayGetCount(_ theArray: CFArray!) -> CFIndex { theArray.count }
public func CFStringGetLength(_ theString: CFString!) -> CFIndex { theString.utf16.count }
public func CFErrorCopyDescription(_ err: CFError!) -> CFString! { err.localizedDescription }
public func CFErrorGetCode(_ err: CFError!) -> CFIndex { err.code }
