// swift-format-ignore-file: AlwaysUseLowerCamelCase

public let SKErrorDomain: String = "SKErrorDomain"

public struct SKError: CodedError {
    public enum Code: Int, Sendable {
        case unknown = 0
        case clientInvalid = 1
        case paymentCancelled = 2
        case paymentInvalid = 3
        case paymentNotAllowed = 4
        case storeProductNotAvailable = 5

        public static func ~= (match: Code, error: any Error) -> Bool { (error as? SKError)?.code == match }
    }

    public static var unknown: Code { .unknown }
    public static var clientInvalid: Code { .clientInvalid }
    public static var paymentCancelled: Code { .paymentCancelled }
    public static var paymentInvalid: Code { .paymentInvalid }
    public static var paymentNotAllowed: Code { .paymentNotAllowed }
    public static var storeProductNotAvailable: Code { .storeProductNotAvailable }
    public static var errorDomain: String { SKErrorDomain }

    public let code: Code
    public init(_ code: Code) { self.code = code }
}

/// iOS decides whether to ask for a review, and here it never does.
open class SKStoreReviewController: NSObject {
    open class func requestReview() {}
    open class func requestReview(in windowScene: UIWindowScene) {}
}

/// The phone has no account with the App Store.
public enum AppStore {
    public static var canMakePayments: Bool { false }
    public static func requestReview(in scene: UIWindowScene) {}
    public static func sync() async throws { throw SKError(.paymentNotAllowed) }
}

/// No request finds one.
open class SKProduct: NSObject {
    open var productIdentifier: String { "" }
    open var localizedTitle: String { "" }
    open var localizedDescription: String { "" }
    open var price: NSDecimalNumber { .zero }
    open var priceLocale: Locale { .current }
}

open class SKProductsResponse: NSObject {
    public let products: [SKProduct] = []
    public fileprivate(set) var invalidProductIdentifiers: [String] = []
}

/// Hears how a request ended.
public protocol SKRequestDelegate: NSObjectProtocol {
    // optional: requestDidFinish:
    func requestDidFinish(_ request: SKRequest)
    // optional: request:didFailWithError:
    func request(_ request: SKRequest, didFailWithError error: any Error)
}

/// Hears of the products.
public protocol SKProductsRequestDelegate: SKRequestDelegate {
    func productsRequest(_ request: SKProductsRequest, didReceive response: SKProductsResponse)
}

open class SKRequest: NSObject {
    open weak var delegate: (any SKRequestDelegate)?

    open func start() { callBack { [self] in delegate?.request(self, didFailWithError: SKError(.unknown)) } }
    open func cancel() { delegate = nil }
}

open class SKReceiptRefreshRequest: SKRequest {}

open class SKProductsRequest: SKRequest {
    private let identifiers: Set<String>

    public init(productIdentifiers: Set<String>) { identifiers = productIdentifiers }

    open override func start() {
        callBack { [self] in
            let response = SKProductsResponse()
            response.invalidProductIdentifiers = identifiers.sorted()
            (delegate as? any SKProductsRequestDelegate)?.productsRequest(self, didReceive: response)
            delegate?.requestDidFinish(self)
        }
    }
}

open class SKPayment: NSObject {
    public private(set) var productIdentifier: String = ""

    public convenience init(product: SKProduct) {
        self.init()
        productIdentifier = product.productIdentifier
    }
}

public enum SKPaymentTransactionState: Int, Sendable {
    case purchasing, purchased, failed, restored, deferred
}

open class SKPaymentTransaction: NSObject {
    public fileprivate(set) var payment: SKPayment = SKPayment()

    open var transactionState: SKPaymentTransactionState { .failed }
    open var error: (any Error)? { SKError(.paymentNotAllowed) }
    open var transactionIdentifier: String? { nil }
    open var transactionDate: Date? { nil }
    open var original: SKPaymentTransaction? { nil }
}

/// Hears of payments.
public protocol SKPaymentTransactionObserver: NSObjectProtocol {
    func paymentQueue(_ queue: SKPaymentQueue, updatedTransactions transactions: [SKPaymentTransaction])
    // optional: paymentQueue:restoreCompletedTransactionsFailedWithError:
    func paymentQueue(_ queue: SKPaymentQueue, restoreCompletedTransactionsFailedWithError error: any Error)
    // optional: paymentQueueRestoreCompletedTransactionsFinished:
    func paymentQueueRestoreCompletedTransactionsFinished(_ queue: SKPaymentQueue)
}

/// Every payment fails, as on a phone whose purchases are restricted.
open class SKPaymentQueue: NSObject {
    private static let sharedSlot: PerDevice<SKPaymentQueue> = PerDevice(wrappedValue: SKPaymentQueue())
    private static var shared: SKPaymentQueue { sharedSlot.wrappedValue }

    public private(set) var transactions: [SKPaymentTransaction] = []
    public private(set) var transactionObservers: [any SKPaymentTransactionObserver] = []

    open class func `default`() -> SKPaymentQueue { shared }
    open class func canMakePayments() -> Bool { false }

    open func add(_ observer: any SKPaymentTransactionObserver) { transactionObservers.append(observer) }
    open func remove(_ observer: any SKPaymentTransactionObserver) {
        transactionObservers.removeAll { $0 === observer }
    }
    open func finishTransaction(_ transaction: SKPaymentTransaction) { transactions.removeAll { $0 === transaction } }

    open func add(_ payment: SKPayment) {
        let transaction = SKPaymentTransaction()
        transaction.payment = payment
        transactions.append(transaction)
        callBack(on: .main) { [self] in
            for observer in transactionObservers { observer.paymentQueue(self, updatedTransactions: [transaction]) }
        }
    }

    open func restoreCompletedTransactions() {
        callBack(on: .main) { [self] in
            for observer in transactionObservers {
                observer.paymentQueue(self, restoreCompletedTransactionsFailedWithError: SKError(.paymentNotAllowed))
            }
        }
    }
}
