#!/usr/bin/python3
# A mock of WSL's /init, which the kernel starts for any Windows program. Like the real one, it first needs a vsock.
import os, socket, sys

try:
    socket.socket(socket.AF_VSOCK).bind((socket.VMADDR_CID_ANY, socket.VMADDR_PORT_ANY))
except OSError as error:
    sys.exit(f"<3>WSL ({os.getpid()} - ) ERROR: UtilBindVsockAnyPort:317: socket failed {error.errno}")
print(*sys.argv[5:], end="\r\n")
