"""Runs a command on a pseudo-terminal, and joins that terminal to this process's stdin and stdout."""

import os
import pty
import sys
import threading

pid, terminal = pty.fork()
if pid == 0:
    os.execv(sys.argv[1], sys.argv[1:])


def copy(source, target):
    try:
        with open(source, "rb", 0, closefd=False) as reader:
            while data := reader.read(65536):
                while data:
                    data = data[os.write(target, data) :]
    except OSError:
        pass  # Linux reports the end of a terminal as an error.


def copy_input():
    copy(0, terminal)
    os._exit(0)  # Closing the terminal hangs up on the command.


threading.Thread(target=copy_input, daemon=True).start()
copy(terminal, 1)
os._exit(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) & 0xFF)
