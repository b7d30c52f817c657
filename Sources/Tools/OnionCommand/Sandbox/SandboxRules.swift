/// What a process needs to know to confine itself. It is the first message to every process that runs the app.
struct SandboxRules: Codable {
    /// In bytes. It counts what is allocated, used or not, so it leaves room beyond what an app on a phone uses.
    static let memoryLimit: Int = 4 << 30

    let bundle: String?
    let home: String
    let appGroups: String
    /// The folders in which it may write.
    let writable: [String]
    /// For the engines of web views, which run outside the sandbox and have their own.
    let systemTemporaryFolder: String
    let allowsNetwork: Bool
    /// The folder of the answers from `--har`.
    let archive: String?
    /// A property list for `UserDefaults`, if the file exists. The first launch deletes it.
    let defaultsSeed: String
}
