import Glibc
import Synchronization

/// Keeps a process's sockets on loopback, and its name lookups from being made.
///
/// The program exports the functions of this file under the C library's names, so every library and the app call them
/// instead. That needs no privileges, and, unlike a network namespace, leaves the user's own loopback in reach.
enum OfflineSockets {
    private static let isStarted: Atomic<Bool> = Atomic(false)

    /// Until this is called, the functions only pass their arguments on.
    static func start() { isStarted.store(true, ordering: .sequentiallyConsistent) }

    fileprivate static var isOn: Bool { isStarted.load(ordering: .relaxed) }

    /// Whether an address is out of reach, in which case `errno` says so.
    fileprivate static func refuses(_ address: UnsafeRawPointer?, length: socklen_t) -> Bool {
        guard isOn, let address, !isLocal(UnsafeRawBufferPointer(start: address, count: Int(length))) else {
            return false
        }
        errno = ENETUNREACH
        return true
    }

    /// Whether a `sockaddr` stays on this machine. One that is too short is left for the kernel to refuse.
    static func isLocal(_ address: UnsafeRawBufferPointer) -> Bool {
        guard address.count >= 8 else { return true }
        switch Int32(address.loadUnaligned(as: sa_family_t.self)) {
        case AF_INET: return address[4] == 127
        case AF_INET6 where address.count >= 24:
            let host = address[8..<24]
            let mappedLoopback: [UInt8] = [UInt8](repeating: 0, count: 10) + [0xff, 0xff, 127]
            return host.elementsEqual([UInt8](repeating: 0, count: 15) + [1]) || host.starts(with: mappedLoopback)
        default: return true
        }
    }

    /// Calls `lookUp` with a host that needs no name server, or with nil if there is none for this name.
    fileprivate static func withNumericHost<Result>(
        for name: UnsafePointer<CChar>, family: Int32, _ lookUp: (UnsafePointer<CChar>?) -> Result
    ) -> Result {
        let text = String(cString: name).lowercased()
        if text == "localhost" || text.hasSuffix(".localhost") {
            return (family == AF_INET6 ? "::1" : "127.0.0.1").withCString(lookUp)
        }
        var address = in6_addr()
        let isNumeric = [AF_INET, AF_INET6].contains { inet_pton($0, name, &address) == 1 }
        return lookUp(isNumeric ? name : nil)
    }
}

/// The C library's own functions.
private enum Original {
    typealias Text = UnsafePointer<CChar>?
    typealias Pointer = UnsafeRawPointer?

    static let connect: @convention(c) (Int32, Pointer, socklen_t) -> Int32 = next("connect")
    static let sendto: @convention(c) (Int32, Pointer, Int, Int32, Pointer, socklen_t) -> Int = next("sendto")
    static let sendmsg: @convention(c) (Int32, Pointer, Int32) -> Int = next("sendmsg")
    static let getaddrinfo: @convention(c) (Text, Text, Pointer, Pointer) -> Int32 = next("getaddrinfo")
    static let getnameinfo:
        @convention(c) (Pointer, socklen_t, Pointer, socklen_t, Pointer, socklen_t, Int32) -> Int32 =
            next("getnameinfo")
    static let gethostbyname2: @convention(c) (Text, Int32) -> Pointer = next("gethostbyname2")
    static let gethostbyaddr: @convention(c) (Pointer, socklen_t, Int32) -> Pointer = next("gethostbyaddr")

    private static func next<Function>(_ name: String) -> Function {
        // RTLD_NEXT, which Swift does not import.
        unsafeBitCast(dlsym(UnsafeMutableRawPointer(bitPattern: -1), name), to: Function.self)
    }
}

// These are public since nothing else is exported.

@_cdecl("connect")
public func offlineConnect(_ socket: Int32, _ address: UnsafeRawPointer?, _ length: socklen_t) -> Int32 {
    OfflineSockets.refuses(address, length: length) ? -1 : Original.connect(socket, address, length)
}

@_cdecl("sendto")
public func offlineSendTo(
    _ socket: Int32, _ bytes: UnsafeRawPointer?, _ count: Int, _ flags: Int32, _ address: UnsafeRawPointer?,
    _ length: socklen_t
) -> Int {
    OfflineSockets.refuses(address, length: length) ? -1 : Original.sendto(socket, bytes, count, flags, address, length)
}

@_cdecl("sendmsg")
public func offlineSendMessage(_ socket: Int32, _ message: UnsafePointer<msghdr>?, _ flags: Int32) -> Int {
    OfflineSockets.refuses(message?.pointee.msg_name, length: message?.pointee.msg_namelen ?? 0)
        ? -1 : Original.sendmsg(socket, message, flags)
}

@_cdecl("getaddrinfo")
public func offlineGetAddressInfo(
    _ name: UnsafePointer<CChar>?, _ service: UnsafePointer<CChar>?, _ hints: UnsafePointer<addrinfo>?,
    _ results: UnsafeRawPointer?
) -> Int32 {
    guard OfflineSockets.isOn, let name else { return Original.getaddrinfo(name, service, hints, results) }
    return OfflineSockets.withNumericHost(for: name, family: hints?.pointee.ai_family ?? AF_UNSPEC) { host in
        host.map { Original.getaddrinfo($0, service, hints, results) } ?? EAI_NONAME
    }
}

@_cdecl("getnameinfo")
public func offlineGetNameInfo(
    _ address: UnsafeRawPointer?, _ length: socklen_t, _ host: UnsafeRawPointer?, _ hostLength: socklen_t,
    _ service: UnsafeRawPointer?, _ serviceLength: socklen_t, _ flags: Int32
) -> Int32 {
    let flags = OfflineSockets.isOn ? flags | NI_NUMERICHOST : flags
    return Original.getnameinfo(address, length, host, hostLength, service, serviceLength, flags)
}

@_cdecl("gethostbyname")
public func offlineGetHostByName(_ name: UnsafePointer<CChar>?) -> UnsafeRawPointer? {
    offlineGetHostByName2(name, AF_INET)
}

@_cdecl("gethostbyname2")
public func offlineGetHostByName2(_ name: UnsafePointer<CChar>?, _ family: Int32) -> UnsafeRawPointer? {
    guard OfflineSockets.isOn, let name else { return Original.gethostbyname2(name, family) }
    return OfflineSockets.withNumericHost(for: name, family: family) { host in
        host.map { Original.gethostbyname2($0, family) } ?? hostNotFound()
    }
}

@_cdecl("gethostbyaddr")
public func offlineGetHostByAddress(_ address: UnsafeRawPointer?, _ length: socklen_t, _ family: Int32)
    -> UnsafeRawPointer?
{
    OfflineSockets.isOn ? hostNotFound() : Original.gethostbyaddr(address, length, family)
}

private func hostNotFound() -> UnsafeRawPointer? {
    __h_errno_location().pointee = HOST_NOT_FOUND
    return nil
}
