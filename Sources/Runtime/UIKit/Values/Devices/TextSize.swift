/// The short names of the content size categories, smallest first.
package enum TextSize: String, CaseIterable, Codable, Sendable {
    case xs, s, m, l, xl, xxl, xxxl, ax1, ax2, ax3, ax4, ax5

    package var category: UIContentSizeCategory {
        zip(Self.allCases, UIContentSizeCategory.all).first { $0.0 == self }?.1 ?? .large
    }
}
