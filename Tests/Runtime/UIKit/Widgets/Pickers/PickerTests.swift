import OnionTesting
import Testing
import UIKit

@MainActor
struct PickerTests {
    @Test func `dragging a date picker's wheel changes the date, within its limit`() {
        let phone = TestDevice("iphone-14")
        let picker = UIDatePicker(frame: CGRect(x: 35, y: 100, width: 320, height: 216))
        let start = Date(timeIntervalSince1970: 9 * 86400)
        (picker.datePickerMode, picker.preferredDatePickerStyle, picker.timeZone) = (.date, .wheels, .gmt)
        (picker.date, picker.maximumDate) = (start, start + 3 * 86400)
        var days: [Double] = []
        picker.addAction(
            UIAction { _ in days.append(picker.date.timeIntervalSince(start) / 86400) }, for: .valueChanged)
        phone.show(UIViewController()).view.addSubview(picker)
        // A pan leaves out its first 10 points, and a row is 32.
        for _ in 0..<2 { phone.drag(from: CGPoint(x: 225, y: 250), by: CGVector(dx: 0, dy: -74)) }
        #expect(days == [2, 3])
        #expect(picker.findView(label: "January") != nil)
    }

    @Test func `a date picker ignores limits that contradict each other, and always has a calendar`() {
        let (picker, date) = (UIDatePicker(), Date(timeIntervalSince1970: 86400))
        (picker.minimumDate, picker.maximumDate) = (date + 200, date + 100)
        picker.date = date
        picker.calendar = nil
        #expect(picker.date == date && picker.calendar != nil)
    }

    @Test func `a picker of year and month has two wheels, and no days`() throws {
        let picker = UIDatePicker(frame: CGRect(x: 35, y: 100, width: 320, height: 216))
        (picker.datePickerMode, picker.timeZone) = (.yearAndMonth, .gmt)
        picker.date = Date(timeIntervalSince1970: 9 * 86400)
        let phone = TestDevice("iphone-14")
        phone.show(UIViewController()).view.addSubview(picker)
        phone.settle()
        #expect(picker.findViews(UIPickerView.self).map(\.numberOfComponents) == [2])
        #expect(picker.findView(label: "January") != nil && picker.findView(label: "1970") != nil)
    }
}
