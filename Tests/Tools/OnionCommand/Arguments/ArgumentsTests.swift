import OnionHost
import Testing
import UIKit

@testable import OnionCommand

@MainActor
struct ArgumentsTests {
    func parse(_ line: String) throws -> Arguments {
        try Arguments(parsing: line.split(separator: " ").map(String.init), for: .render)
    }

    @Test func `flags and paths come in any order, and all after two hyphens is a path`() throws {
        let arguments = try parse("a --screen=f(x=1) --dark b --screen g() -- --rtl")
        #expect(arguments.paths == ["a", "b", "--rtl"] && arguments.all(.screen) == ["f(x=1)", "g()"])
        #expect(arguments.has(.dark) && !arguments.has(.rightToLeft))
    }

    @Test func `devices keep their order and come once`() throws {
        let ids = try parse("a --device iphone-x,tablets --device ipad-10,iphone-8").devices()?.map(\.id)
        #expect(ids == ["iphone-x"] + Device.group("tablets")!.map(\.id) + ["iphone-8"])
    }

    @Test func `settings reach the configuration and the file names`() throws {
        let settings = try parse(
            "a --landscape --dark --rtl --text-size AX1 --language pt_BR --ios 26.1 --margins 1,2,3,4.5"
        ).settings()
        let configuration = settings.applied(to: DeviceConfiguration())
        #expect(configuration.orientation == .landscape && configuration.style == .dark && configuration.system == 26)
        #expect(configuration.layoutDirection == .rightToLeft && configuration.contentSize == .accessibilityMedium)
        #expect(configuration.margins == UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4.5))
        #expect(settings.variants == ["landscape", "dark", "rtl", "text-ax1", "pt-BR", "ios26"])
    }

    @Test(arguments: [
        ("a --gudies", "unknown flag '--gudies'. Did you mean '--guides'?"),
        ("a --frobnicate", "See 'onion render --help'."), ("a --device iphonex", "Did you mean 'iphone-x'?"),
        ("a --device pixel", "'onion devices' lists them."), ("a --out", "--out needs a value"),
        ("a --out --dark", "--out needs a value"), ("a --out x --out y", "only once"),
        ("a --dark=yes", "takes no value"),
        ("--dark", "is needed"), ("a --safe-area 1,2,3", "four numbers"), ("a --safe-area 1,2,3,nan", "four numbers"),
        ("a --margins 1,2,3,-4", "four numbers"), ("a --ios 19", "18 or 26"), ("a --language ../x", "a code such as"),
        ("a --text-size huge", "one of xs, s"), ("a --timeout 0", "above 0"), ("a --wait inf", "up to a day"),
        ("a --shard 0/2", "such as 2/4"), ("a --shard 3/2", "such as 2/4"), ("a --shard 2", "such as 2/4"),
        ("a --jobs 0", "from 1"), ("a --canvas --landscape", "cannot go with --landscape"),
    ])
    func `wrong usage says what is wrong`(line: String, message: String) {
        let problem = #expect(throws: Problem.self) { try Session(parse(line), console: Console()) }
        #expect(problem?.description.contains(message) == true)
    }

    @Test func `each command's help names all its flags, in lines that fit a terminal`() {
        for command in Program.commands {
            let page = Help.page(for: command)
            #expect(command.flags.allSatisfy { page.contains("\n  \($0.name) ") })
            #expect(page.split(separator: "\n").allSatisfy { $0.count <= 120 })
        }
    }
}
