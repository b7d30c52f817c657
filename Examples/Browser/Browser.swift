import OnionWeb
import UIKit

/// A page and a toolbar, each a controller of its own. It shows any address, and by default a page of the app's.
@MainActor
func browser(_ url: URL? = Bundle.main.url(forResource: "Pizzeria", withExtension: "html")) -> BrowserViewController {
    WebViewController(url: url).wrapInBrowser()
}
