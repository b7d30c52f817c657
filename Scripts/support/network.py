"""A "remote" host and its name server, for a script that runs in network and mount namespaces of its own."""

import fcntl
import socket
import struct
import subprocess
import sys
import threading
import time

REMOTE = "192.0.2.1"

# What has reached the remote address: the paths of requests, and the names that were looked up.
heard = set()


def set_up_network(folder):
    if [name for _, name in socket.if_nameindex() if name.startswith(("eth", "en", "wl"))]:
        sys.exit("This is not a network namespace of our own.")
    set_flags, set_address, up = 0x8914, 0x8916, 0x41
    with socket.socket() as control:
        fcntl.ioctl(control, set_flags, struct.pack("16sH22x", b"lo", up))
        address = struct.pack("16sH2x4s16x", b"lo:1", socket.AF_INET, socket.inet_aton(REMOTE))
        fcntl.ioctl(control, set_address, address)
    for name, text in {"resolv.conf": f"nameserver {REMOTE}\n", "nsswitch.conf": "hosts: files dns\n"}.items():
        (folder / name).write_text(text)
        subprocess.run(["mount", "--bind", folder / name, f"/etc/{name}"], check=True)


def start(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


def serve_names(server):
    while True:
        query, sender = server.recvfrom(512)
        end = query.index(0, 12) + 5
        heard.add(query[13 : 13 + query[12]].decode() + ".test")
        record = b"\xc0\x0c\0\1\0\1\0\0\0\0\0\4" + socket.inet_aton(REMOTE) if query[end - 3] == 1 else b""
        server.sendto(query[:2] + struct.pack(">5H", 0x8180, 1, bool(record), 0, 0) + query[12:end] + record, sender)


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()
