/// A rank in the objective: a constraint's priority, or one of the solver's own below them all.
typealias Level = Float

extension Level {
    static var required: Level { 1000 }
    /// Pulls at a variable to see whether it is determined.
    static var probe: Level { -1 }
    /// Breaks ties against negative values.
    static var negativity: Level { -2 }
    /// Breaks ties in favour of an inequality's bound, where that is asked for.
    static var slack: Level { -2.5 }
    /// Breaks the remaining ties against large values.
    static var size: Level { -3 }
    /// The free side of an inequality.
    static var free: Level { -4 }
}
