/** `serve KIND PATH` prints its pid once it listens. Only the kind `foreground` does not return then. */
export const SERVE = `#!/usr/bin/python3
import os, signal, socket, sys, time
kind, path = sys.argv[1:]
os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
server = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM if kind == "datagram" else socket.SOCK_STREAM)
server.bind(path + ".new" if kind == "linked" else path)
if kind != "datagram": server.listen(100)
if kind == "linked":
    os.link(path + ".new", path)
    os.unlink(path + ".new")
# WSL hangs up on what a launch leaves behind.
if kind != "foreground": signal.signal(signal.SIGHUP, signal.SIG_IGN)
if kind != "foreground" and (pid := os.fork()): sys.exit(print(pid))
os.closerange(0, 3)
time.sleep(300)`

export const CONNECT = `#!/usr/bin/python3
import socket, sys
kinds = (socket.SOCK_STREAM, socket.SOCK_DGRAM)
print("reached" if any(socket.socket(socket.AF_UNIX, kind).connect_ex(sys.argv[1]) == 0 for kind in kinds) else "closed")`
