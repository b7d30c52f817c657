// On iOS, importing WebKit brings UIKit, and Foundation has `URLRequest`.
@_exported import FoundationNetworking
@_exported import UIKit
