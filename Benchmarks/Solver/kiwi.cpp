// The twin of main.swift, for kiwi. Constraints are built before the clock starts, as they are there, and a pinned
// variable is an edit variable, which is kiwi's fast way to change a constant.

#include <kiwi/kiwi.h>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <set>
#include <sstream>

struct Operation {
    char kind;
    size_t id = 0;
    double value = 0;
    kiwi::Constraint constraint;
    std::string name;
};

struct Phase {
    std::string name;
    double seconds;
    std::vector<double> values;
};

static std::vector<kiwi::Variable> variables;
static std::vector<Operation> operations;

static double now() {
    timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec * 1e-9;
}

// kiwi has weights in place of ranks. The script's priorities are spread evenly, in powers, from weak to strong.
static double strength(double priority, const std::set<double>& priorities) {
    if (priority == 1000) return kiwi::strength::required;
    double rank = std::distance(priorities.begin(), priorities.find(priority));
    return std::pow(kiwi::strength::strong, rank / std::max<size_t>(priorities.size() - 1, 2));
}

static void parse() {
    std::vector<std::string> lines;
    std::set<double> priorities;
    for (std::string line; std::getline(std::cin, line);) {
        double priority;
        if (std::sscanf(line.c_str(), "c %*d %lf", &priority) == 1 && priority < 1000) priorities.insert(priority);
        lines.push_back(line);
    }
    std::map<size_t, kiwi::Constraint> constraints;
    std::map<size_t, size_t> pinned;
    for (const std::string& line : lines) {
        std::istringstream words(line);
        Operation operation;
        size_t id, count;
        words >> operation.kind;
        if (operation.kind == 'v') {
            variables.emplace_back();
            words >> operation.value;
            if (operation.value == 0) continue;
            operation.kind = 'c';
            operation.constraint = variables.back() >= 0;
        } else if (operation.kind == 'c') {
            double priority, constant, coefficient;
            char relation;
            words >> id >> priority >> relation >> constant >> count;
            std::vector<kiwi::Term> terms;
            for (size_t variable; words >> variable >> coefficient;) terms.emplace_back(variables[variable], coefficient);
            auto op = relation == '=' ? kiwi::OP_EQ : relation == '<' ? kiwi::OP_LE : kiwi::OP_GE;
            constraints[id] = kiwi::Constraint(kiwi::Expression(terms, -constant), op, strength(priority, priorities));
            operation.constraint = constraints[id];
        } else if (operation.kind == 'p') {
            words >> id >> operation.id >> operation.value;
            pinned[id] = operation.id;
        } else if (operation.kind == 's') {
            words >> id >> operation.value;
            operation.id = pinned[id];
        } else if (operation.kind == 'r') {
            words >> id;
            operation.constraint = constraints[id];
        } else if (operation.kind == 't') {
            words >> operation.name;
        }
        operations.push_back(operation);
    }
}

static std::vector<Phase> replay() {
    std::vector<Phase> phases;
    double start = now();
    kiwi::Solver solver;
    for (const Operation& operation : operations) {
        switch (operation.kind) {
        case 'c': solver.addConstraint(operation.constraint); break;
        case 'p': solver.addEditVariable(variables[operation.id], kiwi::strength::create(1000, 0, 0)); [[fallthrough]];
        case 's': solver.suggestValue(variables[operation.id], operation.value); break;
        case 'r': solver.removeConstraint(operation.constraint); break;
        case 'u': solver.updateVariables(); break;
        default:
            phases.push_back({operation.name, now() - start, {}});
            for (const kiwi::Variable& variable : variables) phases.back().values.push_back(variable.value());
            start = now();
        }
    }
    return phases;
}

int main(int count, char** arguments) {
    parse();
    double deadline = now() + (count > 1 ? std::stod(arguments[1]) : 0);
    std::vector<Phase> best = replay();
    for (int round = 1; now() < deadline + (round < 10 ? 0.5 : 0); round++) {
        std::vector<Phase> phases = replay();
        for (size_t index = 0; index < best.size(); index++) {
            if (phases[index].seconds < best[index].seconds) best[index] = phases[index];
        }
    }
    for (const Phase& phase : best) {
        std::printf("%s %.9f", phase.name.c_str(), phase.seconds);
        for (double value : phase.values) std::printf(" %.17g", value);
        std::printf("\n");
    }
}
