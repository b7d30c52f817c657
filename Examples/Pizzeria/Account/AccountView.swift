import SwiftUI

/// A SwiftUI screen, which the containers take like any other content.
@available(iOS 16, *)
struct AccountView: View {
    @State private var name: String = "Ada"
    @State private var wantsOffers: Bool = true
    @State private var crust: String = "Thin"

    var body: some View {
        NavigationStack {
            Form {
                Section("You") {
                    TextField("Name", text: $name)
                    Toggle("Tell me of offers", isOn: $wantsOffers)
                }
                Section {
                    Picker("Crust", selection: $crust) {
                        ForEach(["Thin", "Thick"], id: \.self) { Text($0) }
                    }
                    NavigationLink("Dishes") { DishList() }
                } header: {
                    Text("Favourites")
                } footer: {
                    Text("New orders start with a \(crust.lowercased()) crust.")
                }
            }
            .navigationTitle("Account")
        }
    }
}

private struct DishList: View {
    var body: some View {
        List(Course.all.flatMap(\.dishes), id: \.name) { Label($0.name, systemImage: "star") }.navigationTitle("Dishes")
    }
}

struct StampCard: View {
    let stamps: Int

    var body: some View {
        HStack {
            Text("\(stamps) of 10 stamps").font(.subheadline.bold())
            ProgressView(value: Double(stamps), total: 10)
        }
        .padding().background(.bar)
    }
}
