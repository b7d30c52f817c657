import Testing
import UIKit

@MainActor
struct FirstLayoutTests {
    @Test func `what is scrolled to before a root navigation controller's first layout ends up below its bar`() {
        Simulator.start(DeviceConfiguration(device: Device.named("iphone-x")!))
        defer { Simulator.shutDown() }
        let (window, screen, scroll) = (UIWindow(), UIViewController(), UIScrollView(frame: UIScreen.main.bounds))
        screen.view = scroll
        window.rootViewController = UINavigationController(rootViewController: screen)
        window.makeKeyAndVisible()
        #expect(scroll.window == nil)
        scroll.contentSize = CGSize(width: 375, height: 3000)
        scroll.contentOffset.y = 1000
        Simulator.settle()
        #expect(scroll.contentOffset.y + 88 == 1000.0)
    }
}
