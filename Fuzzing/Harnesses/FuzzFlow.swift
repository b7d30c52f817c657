import Foundation
import OnionDocuments

/// The input is a flow and another that it may include, with a form feed between them. A flow that is read is played.
func fuzz(_ input: Data) {
    input.save(asParts: ["flow.yaml", "part.yaml"])
    input.expectLocatedError {
        let flow = try FlowReader().flow(in: TextFile(contentsOf: URL(typedPath: "flow.yaml")))
        _ = FlowPlayer(driver: StillApp(), variables: ["USER": "ada"]).run(flow)
    }
}
