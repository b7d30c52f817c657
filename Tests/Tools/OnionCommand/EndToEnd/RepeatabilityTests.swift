import Foundation
import Testing

struct RepeatabilityTests {
    static let screen = """
        import UIKit

        func screen() -> UIViewController {
            let (label, formatter, picker) = (UILabel(), DateFormatter(), UIDatePicker())
            (formatter.dateStyle, formatter.timeStyle) = (.full, .short)
            label.text = formatter.string(from: Date(timeIntervalSince1970: 0)) + " \\(1234.5.formatted()) 直 fi שלום 🙂"
            (label.numberOfLines, picker.preferredDatePickerStyle) = (0, .wheels)
            let (stack, controller) = (UIStackView(arrangedSubviews: [label, picker]), UIViewController())
            (stack.axis, stack.frame) = (.vertical, CGRect(x: 0, y: 40, width: 320, height: 400))
            controller.view.backgroundColor = .white
            controller.view.addSubview(stack)
            return controller
        }
        """

    /// A desktop that sets all text in one font, bold and with no smoothing.
    static let fonts = """
        <fontconfig><dir>/usr/share/fonts</dir><match><edit name="family" mode="assign" binding="strong">
        <string>DejaVu Serif</string></edit><edit name="embolden"><bool>true</bool></edit>
        <edit name="antialias"><bool>false</bool></edit></match></fontconfig>
        """

    @Test func `a picture has the same bytes in any locale and time zone, and with any desktop's fonts`() async throws {
        let space = try Workspace(["Screen.swift": Self.screen, "config/fontconfig/fonts.conf": Self.fonts])
        let config = space.folder.path + "/config"
        let elsewhere = [
            "TZ=Asia/Tokyo", "LC_ALL=de_DE.UTF-8", "LANG=ja_JP.UTF-8", "LANGUAGE=zh_TW", "PANGO_LANGUAGE=ko",
            "FC_LANG=ar",
            "XDG_CONFIG_HOME=\(config)", "FONTCONFIG_FILE=\(config)/fontconfig/fonts.conf",
            "FREETYPE_PROPERTIES=cff:no-stem-darkening=0",
        ]
        var pictures: [[Data]] = []
        for (folder, variables) in [("here", ["TZ=America/Lima", "LC_ALL=C"]), ("there", elsewhere)] {
            space.variables = variables
            let run = try await space.onion(
                "render", "Screen.swift", "--screen", "screen()", "--device", "iphone-se-1", "--out", folder)
            try #require(run.status == 0, "\(run.errors)")
            pictures.append(try space.pictures(in: folder).map { try space.read("\(folder)/\($0)") })
        }
        #expect(pictures[0].count == 2 && pictures[0] == pictures[1])
    }
}
