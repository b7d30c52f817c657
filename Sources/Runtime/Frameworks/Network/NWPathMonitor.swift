public struct NWInterface: Hashable, Sendable {
    public enum InterfaceType: Hashable, Sendable { case other, wifi, cellular, wiredEthernet, loopback }

    public let name: String
    public let type: InterfaceType
}

/// Wi-Fi if the app's requests can be answered, and otherwise nothing.
public struct NWPath: Equatable, Sendable {
    public enum Status: Hashable, Sendable { case satisfied, unsatisfied, requiresConnection }

    public let availableInterfaces: [NWInterface]

    public var status: Status { availableInterfaces.isEmpty ? .unsatisfied : .satisfied }
    public var isExpensive: Bool { false }
    public var isConstrained: Bool { false }
    public var supportsIPv4: Bool { status == .satisfied }
    public var supportsIPv6: Bool { status == .satisfied }
    public var supportsDNS: Bool { status == .satisfied }

    public func usesInterfaceType(_ type: NWInterface.InterfaceType) -> Bool {
        availableInterfaces.contains { $0.type == type }
    }
}

/// Tells of the path once, since that never changes here.
public final class NWPathMonitor: @unchecked Sendable {
    public var pathUpdateHandler: ((NWPath) -> Void)?
    public let currentPath: NWPath
    public private(set) var queue: DispatchQueue?

    public init(requiredInterfaceType: NWInterface.InterfaceType) {
        let isUp = Phone.isOnline && requiredInterfaceType == .wifi
        currentPath = NWPath(availableInterfaces: isUp ? [NWInterface(name: "en0", type: .wifi)] : [])
    }

    public convenience init() { self.init(requiredInterfaceType: .wifi) }

    public func start(queue: DispatchQueue) {
        self.queue = queue
        queue.async { [self] in pathUpdateHandler?(currentPath) }
    }

    public func cancel() { pathUpdateHandler = nil }
}
