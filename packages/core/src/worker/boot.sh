#!/bin/bash
# The command's own bash, started before the command is known. Its lines are joined into one, so that the
# command's line numbers start at 1, and it leaves no variable or function behind.

# Tell the supervisor our session, then take the command's own stderr.
echo $$ >&2
exec 2>&8 8>&-

# The set-up, which applies the environment.
{ read -r && read -r -N "$REPLY" && eval "$REPLY"; } 2>/dev/null || exit

# The fingerprint of the rc files, for the prelude to check.
builtin read -r BASH_EXECUTION_STRING || exit

# The prelude, which enters the directory and reads the script to where `bash -c` keeps it.
{ builtin read -r && LC_ALL=C builtin read -r -N "$REPLY" && builtin eval "$REPLY"; } 2>/dev/null || exit

builtin eval -- "$BASH_EXECUTION_STRING"
