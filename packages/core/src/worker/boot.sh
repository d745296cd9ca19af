#!/bin/bash
# The command's own bash, started before the command is known. Its lines are joined into one, so that the
# command's line numbers start at 1, and the command sees no variable or function of ours.

# Tell the supervisor our session, then take the command's own stderr.
echo $$ >&2
exec 2>&8 8>&-

# The set-up, which applies the environment.
{ read -r && read -r -N "$REPLY" && eval "$REPLY"; } 2>/dev/null || exit

# The prelude, which enters the directory and reads the script to where `bash -c` keeps it.
{ builtin read -r && LC_ALL=C builtin read -r -N "$REPLY" && builtin eval "$REPLY"; } 2>/dev/null || exit

# `bash -c` would have read this file.
# shellcheck source=/dev/null
if [[ -f ${BASH_ENV-} ]]; then . "$BASH_ENV"; fi
builtin eval -- "$BASH_EXECUTION_STRING"

# Tearing this shell down takes longer than many commands do, so report ahead of it. An EXIT trap would
# come first in the report, and makes the supervisor wait after all.
{
  dsh_wsl_status=$?
  dsh_wsl_report() {
    { builtin trap -p EXIT && builtin echo "done $dsh_wsl_status"; } >>"/proc/$PPID/fd/2"
    builtin return "$dsh_wsl_status"
  }
  dsh_wsl_report && :
} >/dev/null 2>&1
