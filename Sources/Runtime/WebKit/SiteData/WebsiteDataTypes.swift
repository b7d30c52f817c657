// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let WKWebsiteDataTypeCookies: String = "WKWebsiteDataTypeCookies"
public let WKWebsiteDataTypeDiskCache: String = "WKWebsiteDataTypeDiskCache"
public let WKWebsiteDataTypeMemoryCache: String = "WKWebsiteDataTypeMemoryCache"
public let WKWebsiteDataTypeFetchCache: String = "WKWebsiteDataTypeFetchCache"
public let WKWebsiteDataTypeOfflineWebApplicationCache: String = "WKWebsiteDataTypeOfflineWebApplicationCache"
public let WKWebsiteDataTypeLocalStorage: String = "WKWebsiteDataTypeLocalStorage"
public let WKWebsiteDataTypeSessionStorage: String = "WKWebsiteDataTypeSessionStorage"
public let WKWebsiteDataTypeIndexedDBDatabases: String = "WKWebsiteDataTypeIndexedDBDatabases"
public let WKWebsiteDataTypeWebSQLDatabases: String = "WKWebsiteDataTypeWebSQLDatabases"
public let WKWebsiteDataTypeServiceWorkerRegistrations: String = "WKWebsiteDataTypeServiceWorkerRegistrations"

extension WKWebsiteDataStore {
    static let cookieBit: UInt32 = 1 << 6

    /// The engine's bit for each type. It has no Web SQL.
    static let bits: [String: UInt32] = [
        WKWebsiteDataTypeMemoryCache: 1 << 0, WKWebsiteDataTypeDiskCache: 1 << 1,
        WKWebsiteDataTypeOfflineWebApplicationCache: 1 << 2,
        WKWebsiteDataTypeSessionStorage: 1 << 3, WKWebsiteDataTypeLocalStorage: 1 << 4,
        WKWebsiteDataTypeIndexedDBDatabases: 1 << 5,
        WKWebsiteDataTypeCookies: cookieBit, WKWebsiteDataTypeServiceWorkerRegistrations: 1 << 10,
        WKWebsiteDataTypeFetchCache: 1 << 11,
        WKWebsiteDataTypeWebSQLDatabases: 0,
    ]
}
