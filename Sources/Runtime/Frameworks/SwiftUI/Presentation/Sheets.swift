public struct PresentationDetent: Hashable, Sendable {
    private enum Kind: Hashable {
        case medium, large
        case fraction(CGFloat)
        case height(CGFloat)
    }

    public static let medium: Self = Self(kind: .medium)
    public static let large: Self = Self(kind: .large)

    private let kind: Kind

    public static func fraction(_ fraction: CGFloat) -> Self { Self(kind: .fraction(fraction)) }
    public static func height(_ height: CGFloat) -> Self { Self(kind: .height(height)) }

    /// Near enough to put them in order.
    fileprivate var roughHeight: CGFloat {
        switch kind {
        case .medium: 400
        case .large: .infinity
        case .fraction(let fraction): fraction * 800
        case .height(let height): height
        }
    }

    @MainActor fileprivate var uiDetent: UISheetPresentationController.Detent {
        switch kind {
        case .medium: .medium()
        case .large: .large()
        case .fraction(let fraction): .custom(identifier: .init("\(kind)")) { $0.maximumDetentValue * fraction }
        case .height(let height): .custom(identifier: .init("\(kind)")) { _ in height }
        }
    }
}

/// What a sheet's content asks of the sheet.
struct SheetSettings {
    private final class Listener: NSObject, UISheetPresentationControllerDelegate {
        var choose: (UISheetPresentationController.Detent.Identifier?) -> Void = { _ in }

        func sheetPresentationControllerDidChangeSelectedDetentIdentifier(
            _ sheetPresentationController: UISheetPresentationController
        ) {
            choose(sheetPresentationController.selectedDetentIdentifier)
        }
    }

    var detents: Set<PresentationDetent>?
    var selection: (value: PresentationDetent, binding: Binding<PresentationDetent>)?
    var grabber: Visibility?
    var cornerRadius: CGFloat?
    var background: UIColor?
    var isModal: Bool?
    private var listener: Listener?

    @MainActor mutating func apply(to controller: UIViewController, after old: SheetSettings) {
        if isModal != old.isModal { controller.isModalInPresentation = isModal == true }
        if let background { controller.view.backgroundColor = background }
        guard detents != nil || grabber != nil || cornerRadius != nil,
            let sheet = controller.sheetPresentationController
        else { return }
        let sorted = (detents ?? [.large]).sorted { $0.roughHeight < $1.roughHeight }
        if detents != old.detents { sheet.detents = sorted.map(\.uiDetent) }
        sheet.prefersGrabberVisible = grabber == .visible || grabber != .hidden && sorted.count > 1
        sheet.preferredCornerRadius = cornerRadius
        guard let (value, binding) = selection else { return }
        listener = old.listener ?? Listener()
        listener?.choose = { id in
            if let chosen = sorted.first(where: { $0.uiDetent.identifier == id }) { binding.wrappedValue = chosen }
        }
        sheet.delegate = listener
        if value != old.selection?.value {
            sheet.animateChanges { sheet.selectedDetentIdentifier = value.uiDetent.identifier }
        }
    }
}

extension View {
    public func sheet(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting(.sheet, if: isPresented, onDismiss: onDismiss, content)
    }

    public func sheet<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting(.sheet, item, id: { $0.id }, onDismiss: onDismiss, content)
    }

    public func fullScreenCover(
        isPresented: Binding<Bool>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View {
        presenting(.cover, if: isPresented, onDismiss: onDismiss, content)
    }

    public func fullScreenCover<Item: Identifiable>(
        item: Binding<Item?>, onDismiss: (() -> Void)? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting(.cover, item, id: { $0.id }, onDismiss: onDismiss, content)
    }

    public func popover(
        isPresented: Binding<Bool>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping () -> some View
    ) -> some View { presenting(.popover, if: isPresented, content) }

    public func popover<Item: Identifiable>(
        item: Binding<Item?>, arrowEdge: Edge? = nil, @ViewBuilder content: @escaping (Item) -> some View
    ) -> some View {
        presenting(.popover, item, id: { $0.id }, content)
    }

    public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
        screenSetting { $0.sheet.detents = detents }
    }

    public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
        -> some View
    {
        presentationDetents(detents).screenSetting { [value = selection.wrappedValue] in
            $0.sheet.selection = (value, selection)
        }
    }

    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        screenSetting { $0.sheet.grabber = visibility }
    }
    public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
        screenSetting { $0.sheet.cornerRadius = cornerRadius }
    }
    public func interactiveDismissDisabled(_ isDisabled: Bool = true) -> some View {
        screenSetting { $0.sheet.isModal = isDisabled }
    }

    public func presentationBackground(_ style: some ShapeStyle) -> some View {
        frame(maxWidth: .infinity, maxHeight: .infinity).background(style).screenSetting {
            $0.sheet.background = .clear
        }
    }
}
