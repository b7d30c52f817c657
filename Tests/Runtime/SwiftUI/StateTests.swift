import Combine
import OnionTesting
import SwiftUI
import Testing

@MainActor
struct StateTests {
    struct Counter: View {
        let name: String
        var log: Log?
        @State private var count = 0

        var body: some View {
            let _ = log?.lines.append(name)
            Button("\(name) \(count)") { count += 1 }
        }
    }

    @Test func `a change evaluates only the bodies that depend on it`() throws {
        let (log, model) = (Log(), Model())
        let shown = Hosted {
            Live {
                let _ = log.lines.append("parent")
                Text("\(model.number)")
                Counter(name: "a", log: log)
                Counter(name: "b", log: log)
            }
        }
        #expect(log.take() == ["parent", "a", "b"])
        try shown.tap("a 0")
        #expect(log.take() == ["a"])
        model.flag = true
        shown.phone.settle()
        #expect(log.take().isEmpty)
        model.number = 5
        shown.phone.settle()
        #expect(log.take() == ["parent"] && shown.texts == ["5", "a 1", "b 0"])
    }

    @Test func `state goes with its branch, its id and its item`() throws {
        let model = Model()
        let shown = Hosted {
            Live {
                if model.flag { Counter(name: "if") } else { Counter(name: "if") }
                Counter(name: "id").id(model.number)
                ForEach(model.items, id: \.self) { Counter(name: $0) }
            }
        }
        for name in ["if", "id", "c"] { try shown.tap("\(name) 0") }
        (model.flag, model.number, model.items) = (true, 1, ["c", "a"])
        shown.phone.settle()
        #expect(shown.texts == ["if 0", "id 0", "c 1", "a 0"])
    }

    @Test func `a state object is made once, and its changes show`() throws {
        final class Store: ObservableObject { @Published var count = 0 }
        struct Owner: View {
            @StateObject var store: Store
            let number: Int
            var body: some View { Child().environmentObject(store) }
        }
        struct Child: View {
            @EnvironmentObject var store: Store
            var body: some View { Button("\(store.count)") { store.count += 1 } }
        }
        let (log, model) = (Log(), Model())
        func make() -> Store {
            log.lines.append("made")
            return Store()
        }
        let shown = Hosted { Live { Owner(store: make(), number: model.number) } }
        try shown.tap("0")
        model.number = 1
        shown.phone.settle()
        #expect(shown.texts == ["1"] && log.lines == ["made"])
    }

    @Test func `a body that reads one value of the environment ignores the others`() {
        struct Reader: View {
            @Environment(\.lineLimit) var limit
            let log: Log
            var body: some View {
                let _ = log.lines.append("body")
                Text("\(limit ?? 0)")
            }
        }
        let (log, model) = (Log(), Model())
        let shown = Hosted { Live { Reader(log: log).lineLimit(model.number).disabled(model.flag) } }
        model.flag = true
        shown.phone.settle()
        #expect(log.take() == ["body"])
        model.number = 3
        shown.phone.settle()
        #expect(log.take() == ["body"] && shown.texts == ["3"])
    }

    @Test func `preferences are reduced on their way up`() {
        struct Total: PreferenceKey {
            static let defaultValue = 0
            static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
        }
        let (log, model) = (Log(), Model())
        let shown = Hosted {
            Live {
                VStack { ForEach(model.items, id: \.self) { Text($0).preference(key: Total.self, value: 2) } }
                    .onPreferenceChange(Total.self) { log.lines.append("\($0)") }
            }
        }
        model.items.removeLast()
        shown.phone.settle()
        #expect(log.lines == ["6", "4"])
    }

    @Test func `appearing, changing and disappearing are told once each`() {
        let (log, model) = (Log(), Model())
        let shown = Hosted {
            Live {
                if !model.flag {
                    Group { if model.number == 0 { Text("a") } else { Text("b") } }
                        .onAppear { log.lines.append("appear") }.onDisappear { log.lines.append("disappear") }
                        .onChange(of: model.number) { log.lines.append("\($0) to \($1)") }
                }
            }
        }
        model.number = 1
        shown.phone.settle()
        model.flag = true
        shown.phone.settle()
        #expect(log.lines == ["appear", "0 to 1", "disappear"])
    }

    @Test func `app storage reads and writes the defaults, for every view that has the key`() throws {
        struct Stored: View {
            @AppStorage("slices") var slices = 8
            var body: some View { Button("\(slices)") { slices += 1 } }
        }
        let store = try #require(UserDefaults(suiteName: "StateTests"))
        defer { store.removeObject(forKey: "slices") }
        let shown = Hosted {
            Group {
                Stored()
                Stored()
            }.defaultAppStorage(store)
        }
        try shown.tap("8")
        #expect(shown.texts == ["9", "9"] && store.integer(forKey: "slices") == 9)
    }

    @Test func `an animation moves a view on the clock, and fades one that leaves`() throws {
        let model = Model()
        let shown = Hosted {
            Live {
                Box(id: "moving").frame(width: 10, height: 10).offset(x: model.flag ? 100 : 0).frame(
                    maxHeight: .infinity
                )
                .overlay { if !model.flag { Box(id: "leaving") } }
            }
        }
        let view = try #require(shown.phone.window.findView(identifier: "moving"))
        withAnimation(.linear(duration: 1)) { model.flag = true }
        shown.phone.advance(by: 0.5)
        #expect(abs(try #require(view.layer.presentation()).frame.minX - 240) < 2)
        #expect(shown["leaving"] != nil)
        shown.phone.settle()
        #expect(view.frameInWindow.minX == 290 && shown["leaving"] == nil)
    }
}
