// SwiftPM wants one file that is not excluded. The plugin supplies those in iOS/.
