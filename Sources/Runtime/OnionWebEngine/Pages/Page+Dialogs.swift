import OnionGLib

// What WebKitGTK would show in a window of its own, where nobody could see it.
extension Page {
    func watchDialogs() {
        take("context-menu") { _ in true }
        take("script-dialog") { [unowned self] in
            relay(dialog: Native.webkit_script_dialog_ref($0.object(0)))
            return true
        }
        take("show-option-menu") { [unowned self] in
            relay(menu: Native.g_object_ref($0.object(0)))
            return true
        }
        let unsupported: [String: String] = [
            "run-file-chooser": "Choosing a file", "run-color-chooser": "Choosing a colour", "print": "Printing",
            "authenticate": "HTTP authentication", "enter-fullscreen": "Full screen",
        ]
        for (signal, feature) in unsupported {
            take(signal) { [unowned self] _ in
                send(.unsupported(feature))
                return true
            }
        }
    }

    private func relay(dialog: Object) {
        let message: String = String(native: Native.webkit_script_dialog_get_message(dialog)) ?? ""
        let finish: (Answer) -> Void = { answer in
            if case .text(let text) = answer { Native.webkit_script_dialog_prompt_set_text(dialog, text) }
            if answer == .yes { Native.webkit_script_dialog_confirm_set_confirmed(dialog, 1) }
            Native.webkit_script_dialog_close(dialog)
            Native.webkit_script_dialog_unref(dialog)
        }
        switch Native.webkit_script_dialog_get_dialog_type(dialog) {
        case 0: ask(.alert(message), then: finish)
        case 1: ask(.confirm(message), then: finish)
        case 2:
            let text: String? = String(native: Native.webkit_script_dialog_prompt_get_default_text(dialog))
            ask(.prompt(message, defaultText: text), then: finish)
        // iOS never asks whether to leave a page.
        default: MainLoop.whenIdle { finish(.yes) }
        }
    }

    private func relay(menu: Object) {
        let options: [(index: Int32, label: String)] = (0..<Native.webkit_option_menu_get_n_items(menu)).compactMap {
            let item: Object = Native.webkit_option_menu_get_item(menu, $0)
            guard Native.webkit_option_menu_item_is_enabled(item) != 0,
                Native.webkit_option_menu_item_is_group_label(item) == 0
            else { return nil }
            return ($0, String(native: Native.webkit_option_menu_item_get_label(item)) ?? "")
        }
        ask(.choice(options.map(\.label))) { answer in
            if case .choice(let chosen) = answer {
                Native.webkit_option_menu_activate_item(menu, options[chosen].index)
            }
            Native.webkit_option_menu_close(menu)
            Native.g_object_unref(menu)
        }
    }
}
