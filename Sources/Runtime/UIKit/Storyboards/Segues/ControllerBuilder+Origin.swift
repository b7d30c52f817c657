import OnionDocuments

extension ControllerBuilder {
    /// The view controller whose segue is making others.
    @MainActor
    struct Origin {
        let controller: UIViewController
        let sender: Any?

        /// Calls the segue's `@IBSegueAction`, which the view controller or one around it has.
        func creator(for segue: Element) -> Creator? {
            guard let name = segue["destinationCreationSelector"] else { return nil }
            let action = Selector(name)
            let candidates = sequence(first: controller, next: \.parent)
            guard let receiver = candidates.first(where: { Messaging.target($0, respondsTo: action) }) else {
                return nil
            }
            return { coder in
                Messaging.send(action, to: receiver, arguments: [coder, sender, segue["identifier"]])
                    as? UIViewController
            }
        }
    }
}
