import Onion
import OnionTesting
import Testing
import UIKit

@testable import OnionExamples

@MainActor
struct PizzeriaTests {
    @Test(arguments: [
        TestDevice.Configuration("iphone-14"), .init("iphone-se-1", layoutDirection: .rightToLeft),
        .init("iphone-17", style: .dark),
    ])
    func `a pizza is ordered with real touches, with no finding and no leak`(configuration: TestDevice.Configuration)
        throws
    {
        let (phone, basket) = (TestDevice(configuration), Basket())
        func tap(_ label: String) throws {
            let front = phone.window.rootViewController?.presentedViewController?.view ?? phone.window
            phone.tap(try #require(front.findView(label: label), "\(label)"))
        }
        try phone.assertNoFindings {
            phone.show(pizzeria(basket: basket))
            let bounds = phone.window.bounds
            phone.drag(from: CGPoint(x: bounds.midX, y: bounds.maxY - 120), by: CGVector(dx: 0, dy: -220))
            try tap("Diavola")
            try tap("Add to cart")
            try tap("Cart")
            #expect(phone.window.findView(label: "1 dish · €11") != nil)

            try tap("Check out")
            phone.tap(try #require(phone.window.findView(identifier: "street")))
            phone.type("Quay Road")
            try tap("Continue")
            #expect(phone.window.findView(label: "Add the house number.") != nil)
            phone.type(" 12")
            try tap("Continue")
            // What has been typed cannot be swiped away.
            phone.drag(from: CGPoint(x: bounds.midX, y: 180), by: CGVector(dx: 0, dy: bounds.height - 200))
            try tap("Cash")
            try tap("Continue")
            try tap("Place order")
            #expect(
                phone.window.findView(label: "On its way") != nil && phone.window.findView(label: "Check out") == nil)
            phone.close()
        }
        #expect(
            basket.orders.map { "\($0.dishes.map(\.name)) \($0.street) \($0.payment)" } == [
                #"["Diavola"] Quay Road 12 Cash"#
            ])
        #expect(phone.warnings == [])
    }

    @Test func `choosing a shop lowers the sheet, and marks it on the map`() throws {
        let phone = TestDevice("iphone-14")
        phone.show(pizzeriaShops())
        phone.swipe(from: CGPoint(x: 200, y: 700), by: CGVector(dx: 0, dy: -300))
        phone.tap(try #require(phone.window.findView(label: "Park")))
        let pin = try #require(phone.window.findView(label: "Park on the map"))
        #expect(
            pin.tintColor == .systemRed && phone.window.hitTest(CGPoint(x: 200, y: 600), with: nil) === pin.superview)
    }
}
