/// Which of an image view's `animationImages` shows at a given time.
struct ImageAnimation {
    let start: TimeInterval
    let frameCount: Int
    /// Of one cycle. 0 means 30 frames a second.
    let duration: TimeInterval
    /// 0 repeats forever.
    let repeatCount: Int

    /// The index of the image that shows and when it is replaced, or nil once the animation has ended.
    func frame(at time: TimeInterval) -> (index: Int, end: TimeInterval)? {
        guard frameCount > 0 else { return nil }
        let count = Double(frameCount)
        let length = duration > 0 ? max(duration / count, 1e-6) : 1.0 / 30
        // The clock adds up its steps, so it may stop just short of a frame's start.
        let step = ((time - start) / length + 1e-6).rounded(.down)
        guard repeatCount <= 0 || step < count * Double(repeatCount) else { return nil }
        return (Int(step.truncatingRemainder(dividingBy: count)), start + (step + 1) * length)
    }
}
