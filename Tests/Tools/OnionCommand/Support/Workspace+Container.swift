import Foundation
import Testing

@testable import OnionCommand

extension Workspace {
    private static let containerSource = """
        #include <errno.h>
        #include <linux/filter.h>
        #include <linux/seccomp.h>
        #include <sys/prctl.h>
        #include <sys/syscall.h>
        #include <unistd.h>

        #define REFUSE(call, error) \\
            BPF_JUMP(BPF_JMP | BPF_JEQ, call, 0, 1), BPF_STMT(BPF_RET, SECCOMP_RET_ERRNO | error)

        int main(int count, char **words) {
            struct sock_filter steps[] = {
                BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0), REFUSE(SYS_landlock_create_ruleset, ENOSYS),
                REFUSE(SYS_unshare, EPERM), REFUSE(SYS_mount, EPERM), BPF_STMT(BPF_RET, SECCOMP_RET_ALLOW),
            };
            struct sock_fprog filter = {sizeof steps / sizeof *steps, steps};
            if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter)) return 99;
            return execv(words[1], words + 1);
        }
        """

    /// From now on the program runs as in an unprivileged container on an old kernel: with no namespaces or Landlock.
    func useContainer() throws {
        try write(Self.containerSource, to: "../container.c")
        let program = folder.path + "/../container"
        let compiler = try ChildProcess("clang", [program + ".c", "-o", program])
        let output = String(decoding: compiler.readAllOutput(), as: UTF8.self)
        try #require(compiler.wait() == .exited(0), "\(output)")
        launcher = [program]
    }
}
