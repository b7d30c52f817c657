/// Something that the runtime says on the console. Code that reads one looks at its kind, never at its words.
package struct RuntimeWarning: Equatable, Sendable {
    package enum Kind: Sendable {
        /// Required constraints cannot all hold.
        case constraintConflict
        /// Layout keeps asking for more layout.
        case layoutLoop
        /// Calls that begin and end an appearance transition are not paired.
        case unbalancedAppearance
        /// Anything else that UIKit would log on a phone.
        case console
        /// A declared API has no effect here.
        case unsupported
        case other
    }

    package let kind: Kind
    package let message: String
}
