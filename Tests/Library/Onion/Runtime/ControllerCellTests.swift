import Onion
import OnionTesting
import Testing
import UIKit

@MainActor
struct ControllerCellTests {
    final class Feed: UIViewController, UITableViewDataSource, UICollectionViewDataSource {
        let isTable: Bool
        let make: (Int) -> UIViewController

        init(isTable: Bool, make: @escaping (Int) -> UIViewController) {
            (self.isTable, self.make) = (isTable, make)
            super.init(nibName: nil, bundle: nil)
        }

        required init?(coder: NSCoder) { nil }

        override func loadView() {
            if isTable {
                let table = UITableView()
                table.register(ControllerTableViewCell.self, forCellReuseIdentifier: "cell")
                table.dataSource = self
                view = table
            } else {
                let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(100))
                let group = NSCollectionLayoutGroup.vertical(layoutSize: size, subitems: [.init(layoutSize: size)])
                let collection = UICollectionView(
                    frame: .zero,
                    collectionViewLayout: UICollectionViewCompositionalLayout(section: .init(group: group)))
                collection.register(ControllerCollectionViewCell.self, forCellWithReuseIdentifier: "cell")
                collection.dataSource = self
                view = collection
            }
        }

        func reload() {
            (view as? UITableView)?.reloadData()
            (view as? UICollectionView)?.reloadData()
        }

        func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 30 }
        func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 30 }

        func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
            let cell = tableView.dequeueReusableCell(withIdentifier: "cell", for: indexPath) as! ControllerTableViewCell
            cell.host(make(indexPath.row), in: self)
            return cell
        }

        func collectionView(_ view: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell {
            let cell =
                view.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath) as! ControllerCollectionViewCell
            cell.host(make(indexPath.item), in: self)
            return cell
        }
    }

    let log = LifecycleLog()

    /// The children that have appeared, and not disappeared since.
    var appeared: Set<String> {
        let calls = log.entries.filter { Set.appearance.contains($0.call) }
        return Set(calls.map(\.name)).filter { name in calls.last { $0.name == name }?.call == .didAppear }
    }

    @Test(arguments: [true, false])
    func `only the view controllers in sight are children and have appeared, through scrolls and reloads`(isTable: Bool)
    {
        let phone = TestDevice("iphone-14")
        let children = (0..<30).map { Child("\($0)", log: log, height: 200) }
        let feed = phone.show(Feed(isTable: isTable) { children[$0] })
        #expect(children[1].view.frameInWindow.figures == [0, 247, 390, 200])
        for distance in [-600.0, -600, 0, 500] {
            if distance == 0 { feed.reload() }
            phone.drag(from: CGPoint(x: 200, y: distance < 0 ? 700 : 200), by: CGVector(dx: 0, dy: distance))
            let inSight = children.filter {
                $0.viewIfLoaded?.window != nil && $0.view.frameInWindow.intersects(phone.window.bounds)
            }
            #expect(inSight.count >= 5 && Set(feed.children) == Set(inSight) && appeared == Set(inSight.map(\.name)))
        }
        phone.close()
        #expect(log.unpairedCalls == [] && phone.warnings == [])
    }

    @Test(arguments: [true, false])
    func `a new preferred size resizes the cell`(isTable: Bool) {
        let phone = TestDevice("iphone-14")
        let children = (0..<30).map { Child("\($0)") }
        for child in children { child.preferredContentSize.height = 100 }
        phone.show(Feed(isTable: isTable) { children[$0] })
        children[0].preferredContentSize.height = 150
        phone.settle()
        #expect(children[1].view.frameInWindow.figures == [0, 197, 390, 100] && phone.warnings == [])
    }

    @Test(arguments: [true, false])
    func `the checks find nothing, and nothing leaks`(isTable: Bool) throws {
        let (phone, leaks) = (TestDevice("iphone-14"), LeakTracker())
        try phone.assertNoFindings {
            phone.show(leaks.track(Feed(isTable: isTable) { leaks.track(Child("\($0)", height: 200)) }))
            phone.swipe(from: CGPoint(x: 200, y: 700), by: CGVector(dx: 0, dy: -200))
            phone.rotate(to: .landscape)
            phone.close()
        }
        #expect(leaks.survivors == [])
    }
}
