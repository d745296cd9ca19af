#!/bin/bash
# As much of wslpath as the plugins use. The stand-in's would not know these drives, which are no bind mounts.
if [[ $1 == -u && ${2//\\//} =~ ^([CDcd]):(/.*)$ ]]; then
  printf '%s\n' "/mnt/${BASH_REMATCH[1],}${BASH_REMATCH[2]}"
elif [[ $1 == -w && $2 =~ ^/mnt/([cd])(/(.*))?$ ]]; then
  printf '%s\n' "${BASH_REMATCH[1]^}:\\${BASH_REMATCH[3]//\//\\}"
elif [[ $1 == -w ]]; then
  printf '%s\n' "\\\\wsl.localhost\\Ubuntu${2//\//\\}"
else
  echo "wslpath: $2" >&2
  exit 1
fi
