import Foundation
import OnionFoundation
import Testing

struct ItemProviderTests {
    @Test func `types conform upwards`() {
        #expect(UTType(filenameExtension: "JPG") == .jpeg && UTType(mimeType: "image/png") == .png)
        #expect(
            UTType.jpeg.conforms(to: .image) && UTType.jpeg.conforms(to: .item) && !UTType.image.conforms(to: .jpeg))
        let unknown = UTType(filenameExtension: "onion")
        #expect(unknown?.isDynamic == true && unknown?.conforms(to: .data) == true && UTType("no.such.type") == nil)
    }

    @Test func `an object comes back as any class that reads its type`() async throws {
        let provider = NSItemProvider(object: NSString(string: "Zoë"))
        #expect(provider.hasItemConformingToTypeIdentifier("public.text") && !provider.canLoadObject(ofClass: URL.self))
        let text = await withCheckedContinuation { done in
            provider.loadObject(ofClass: String.self) { text, _ in done.resume(returning: text) }
        }
        #expect(text == "Zoë")
        await #expect(throws: NSError.self) { _ = try await provider.loadItem(forTypeIdentifier: "public.png") }
    }

    @Test func `a file is offered by its type and as a link`() async throws {
        let file = FileManager.default.temporaryDirectory.appending(path: "\(UUID()).json")
        try Data("[1]".utf8).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }
        let provider = try #require(NSItemProvider(contentsOf: file))
        #expect(provider.registeredTypeIdentifiers == ["public.json", "public.file-url"])
        let data = await withCheckedContinuation { done in
            provider.loadDataRepresentation(forTypeIdentifier: "public.text") { data, _ in done.resume(returning: data)
            }
        }
        #expect(data == Data("[1]".utf8))
    }
}
