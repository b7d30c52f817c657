// This target has only dependencies. `make demo` names it, so that one run of SwiftPM builds them side by side.
