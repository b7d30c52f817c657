extension CALayer {
    /// Whether a touch should pass this layer by, as it does a view in a `UIView` animation that does not allow it.
    package var isAnimatingWithoutInteraction: Bool {
        animations.contains { ($0 as? RecordedChange)?.batch?.allowsInteraction == false }
    }

    var isOnScreen: Bool { parent?.isOnScreen ?? (delegate is any ScreenLayerOwner) }

    var isPaused: Bool { speed == 0 || parent?.isPaused == true }

    var localTime: Double { localTime(from: AnimationClock.now) }

    func localTime(from time: Double) -> Double {
        ((parent?.localTime(from: time) ?? time) - beginTime) * Double(speed) + timeOffset
    }

    func mediaTime(from time: Double) -> Double {
        let outer = (speed == 0 ? 0 : (time - timeOffset) / Double(speed)) + beginTime
        return parent?.mediaTime(from: outer) ?? outer
    }

    /// Every animatable property reports here, which is why it leaves early in the common cases.
    final func didChange<Value>(_ key: StaticString, from oldValue: Value?) {
        if backsView {
            guard let batch = AnimationBatch.recording, AnimationBatch.isEnabled else { return }
            batch.layer(self, didChange: key.description, from: oldValue)
        } else if parent != nil, commitWhenAdded < AnimationClock.commitCount, isOnScreen {
            runAction(forKey: key.description, from: oldValue)
        }
    }

    func attach(_ animation: CAAnimation, key: String?) {
        if let key { drop { $0.key == key } }
        animations.append(TimedAnimation(animation, key: key, layer: self))
    }

    func drop(where isUnwanted: (any LayerAnimation) -> Bool) {
        let dropped = animations.filter(isUnwanted)
        animations.removeAll(where: isUnwanted)
        for animation in dropped { animation.wasRemoved() }
    }

    /// The layer itself, or while it is animated a copy of what it looks like now. No subclass's code runs.
    var presented: CALayer { animations.isEmpty ? self : animating(makeStandIn()) }

    func makePresentation() -> CALayer {
        guard modelLayer == nil else { return self }
        let copy = animating(type(of: self).makeInstance(layer: self))
        copy.modelLayer = self
        return copy
    }

    func findAction(forKey key: String) -> (any CAAction)? {
        let action = delegate?.action(for: self, forKey: key) ?? actions?[key] ?? Self.defaultAction(forKey: key)
        guard action == nil, !backsView, AnimatedProperty.named[key] != nil else {
            return action is NSNull ? nil : action
        }
        let animation = CABasicAnimation(keyPath: key)
        animation.timingFunction = CATransaction.animationTimingFunction() ?? CAMediaTimingFunction(name: .default)
        return animation
    }

    private func animating(_ copy: CALayer) -> CALayer {
        for animation in animations { animation.apply(to: copy) }
        return copy
    }

    /// A layer without a view animates each change by itself, from what it shows at that moment.
    private func runAction(forKey key: String, from oldValue: Any?) {
        guard !CATransaction.disableActions(), let property = AnimatedProperty.named[key],
            AnimatedValue(oldValue) != property.value(of: self), let action = action(forKey: key)
        else { return }
        guard let animation = (action as? CABasicAnimation)?.duplicate() as? CABasicAnimation,
            animation.fromValue == nil
        else { return action.run(forKey: key, object: self, arguments: nil) }
        let before = makeStandIn()
        if let old = AnimatedValue(oldValue) ?? AnimatedValue(key.hasSuffix("Color") ? Self.clear : nil) {
            property.write(old, before)
        }
        animation.fromValue = property.read(animating(before))
        add(animation, forKey: key)
    }
}
