import Glibc

/// A value of which each thread has its own. `Thread.threadDictionary` bridges at each use, which drawing cannot afford.
package struct PerThread<Value>: Sendable {
    private final class Box {
        var value: Value

        init(_ value: Value) { self.value = value }
    }

    private let key: pthread_key_t
    private let makeValue: @Sendable () -> Value

    package init(_ value: @autoclosure @escaping @Sendable () -> Value) {
        key = makeKey()
        makeValue = value
    }

    package var value: Value {
        get { box.value }
        // The old value is released afterwards, since what it holds may use the new one as it goes.
        nonmutating set { _ = exchange(&box.value, with: newValue) }
    }

    private var box: Box {
        if let known = pthread_getspecific(key) { return Unmanaged.fromOpaque(known).takeUnretainedValue() }
        let box = Box(makeValue())
        pthread_setspecific(key, Unmanaged.passRetained(box).toOpaque())
        return box
    }
}

private func makeKey() -> pthread_key_t {
    var key = pthread_key_t()
    pthread_key_create(&key) { if let box = $0 { Unmanaged<AnyObject>.fromOpaque(box).release() } }
    return key
}
