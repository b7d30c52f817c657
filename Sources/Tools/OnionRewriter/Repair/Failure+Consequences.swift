import SwiftSyntax

extension [Failure] {
    /// Those that are worth a cut now. The others may go with their causes, and are reported again if they do not.
    ///
    /// - Parameter answered: The failures whose types have just got stand-ins.
    func withoutConsequences(ofUnknownTypes answered: [Failure], project: ProjectIndex) -> [Failure] {
        let areDeclarationsUnsound = answered.contains { !$0.token.isInBody }
        let answeredByFile = Dictionary(grouping: answered, by: \.file.number)
        let byFile = Dictionary(grouping: self, by: \.file.number)
        return filter { failure in
            let answered = answeredByFile[failure.file.number] ?? []
            guard !answered.contains(where: { $0.offset == failure.offset }) else { return false }
            switch failure.diagnosis {
            case .unknownName, .unknownAttribute: if failure.purpose == nil { return true }
            default: break
            }
            let member = failure.token.enclosingMember?.offsets ?? 0..<0
            guard !areDeclarationsUnsound, !answered.contains(where: { member.contains($0.offset) }) else {
                return false
            }
            let others = (byFile[failure.file.number] ?? []).filter {
                $0.token.id != failure.token.id || $0.message != failure.message
            }
            return !failure.follows(from: others, among: self, project: project)
        }
    }
}

extension Failure {
    fileprivate func follows(from neighbours: [Failure], among all: [Failure], project: ProjectIndex) -> Bool {
        if purpose != nil {
            let owner = token.ancestors.first { $0.is(MemberBlockItemSyntax.self) || $0.is(ClassDeclSyntax.self) }
            return neighbours.contains {
                $0.purpose == nil && !$0.token.isInBody && owner?.offsets.contains($0.offset) == true
            }
        }
        if case .doesNotConform = diagnosis, let scope = project.scope(around: token, in: file) {
            // A witness that is wrong in itself does not count.
            let parts = project.parts(of: scope)
            return all.contains { other in
                if case .doesNotConform = other.diagnosis { return false }
                return other.purpose == nil && other.diagnosis.isLookup && !other.token.isInBody
                    && parts.contains { $0.file === other.file && $0.contains(other.token) }
            }
        }
        guard !diagnosis.isLookup else { return false }
        if diagnosis == .inferenceFailed {
            // A variable or property whose declaration failed has no type to infer anything from.
            let member = token.enclosingMember?.offsets ?? context.offsets
            return neighbours.contains { $0.diagnosis != .inferenceFailed && member.contains($0.offset) }
                || all.contains { $0.diagnosis.isLookup && $0.isInUntypedProperty }
        }
        return neighbours.contains { $0.diagnosis.isLookup && $0.purpose == nil && $0.context.offsets.contains(offset) }
    }

    private var isInUntypedProperty: Bool {
        let variable = token.enclosingMember?.children(viewMode: .sourceAccurate).first?.as(VariableDeclSyntax.self)
        return variable?.bindings.contains { $0.typeAnnotation == nil } == true
    }
}
