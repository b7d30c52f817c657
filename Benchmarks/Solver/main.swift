// Replays a script of `workloads.py` from standard input, over and over for as many seconds as its argument says. For
// each phase it prints the name, the least time and every variable's value. `kiwi.cpp` does the same with kiwi.

import Glibc

enum Operation {
    case makeVariable(nonNegative: Bool)
    case add(ids: [Int], [LinearConstraint])
    case setConstant(id: Int, Double)
    case remove(id: Int)
    case solve
    case endPhase(String)

    init(line: String) {
        let words = line.split(separator: " ")
        let numbers = words.map { Double($0) ?? 0 }
        let term = { (index: Int, coefficient: Double) in Term(Variable(index: Int(numbers[index])), coefficient) }
        switch words[0] {
        case "v": self = .makeVariable(nonNegative: numbers[1] != 0)
        case "c":
            let terms = stride(from: 6, to: words.count, by: 2).map { term($0, numbers[$0 + 1]) }
            let relation: Relation = words[3] == "=" ? .equal : words[3] == "<" ? .lessOrEqual : .greaterOrEqual
            self = .add(
                ids: [Int(numbers[1])],
                [LinearConstraint(terms: terms, relation: relation, constant: numbers[4], priority: Float(numbers[2]))])
        case "p":
            let pin = LinearConstraint(terms: [term(2, 1)], relation: .equal, constant: numbers[3], priority: 1000)
            self = .add(ids: [Int(numbers[1])], [pin])
        case "s": self = .setConstant(id: Int(numbers[1]), numbers[2])
        case "r": self = .remove(id: Int(numbers[1]))
        case "u": self = .solve
        default: self = .endPhase(String(words[1]))
        }
    }
}

struct Phase {
    var name: String
    var seconds: Double
    var values: [Double]
}

func now() -> Double {
    var time = timespec()
    clock_gettime(CLOCK_MONOTONIC, &time)
    return Double(time.tv_sec) + Double(time.tv_nsec) * 1e-9
}

/// Constraints that arrive together are added together, as the layout engine does.
func readOperations() -> [Operation] {
    var (operations, names, waiting) = ([Operation](), [Int](), [LinearConstraint]())
    while let operation = readLine().map(Operation.init) {
        switch operation {
        case .makeVariable: operations.append(operation)
        case .add(let ids, let constraints):
            names += ids
            waiting += constraints
        default:
            operations += (waiting.isEmpty ? [] : [.add(ids: names, waiting)]) + [operation]
            (names, waiting) = ([], [])
        }
    }
    return operations
}

func replay(_ operations: [Operation]) throws -> [Phase] {
    var ids: [ConstraintID] = []
    for case .add(let names, _) in operations { ids += names.map(ConstraintID.init) }
    var (phases, variables) = ([Phase](), [Variable]())
    variables.reserveCapacity(operations.count)
    var start = now()
    let solver = Solver()
    for operation in operations {
        switch operation {
        case .makeVariable(let nonNegative): variables.append(solver.makeVariable(nonNegative: nonNegative))
        case .add(let names, let constraints):
            for (name, id) in try zip(names, solver.addAll(constraints) ?? constraints.map(solver.add)) {
                ids[name] = id
            }
        case .setConstant(let id, let constant): try solver.setConstant(constant, of: ids[id])
        case .remove(let id): solver.remove(ids[id])
        case .solve: solver.solve { _ in }
        case .endPhase(let name):
            phases.append(Phase(name: name, seconds: now() - start, values: variables.map(solver.value)))
            start = now()
        }
    }
    return phases
}

let operations: [Operation] = readOperations()
let deadline: Double = now() + (CommandLine.arguments.dropFirst().first.flatMap { Double($0) } ?? 0)
var best: [Phase] = try replay(operations)
// A first run that was interrupted must not be the only one, unless it is very long.
for round in 1... {
    guard now() < deadline + (round < 10 ? 0.5 : 0) else { break }
    for (index, phase) in try replay(operations).enumerated() where phase.seconds < best[index].seconds {
        best[index] = phase
    }
}
for phase in best { print(phase.name, phase.seconds, phase.values.map { "\($0)" }.joined(separator: " ")) }
