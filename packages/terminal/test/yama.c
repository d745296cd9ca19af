// Yama's rule, for a kernel without it: only an ancestor may open a process's `syscall` and `mem`.
#define _GNU_SOURCE
#include <errno.h>
#include <linux/fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_our_descendant(int pid) {
  while (pid > 1 && pid != getpid()) {
    char path[32];
    snprintf(path, sizeof path, "/proc/%d/stat", pid);
    FILE *stat = fopen(path, "r");
    if (!stat || fscanf(stat, "%*d (%*[^)]) %*c %d", &pid) != 1) pid = 0;
    if (stat) fclose(stat);
  }
  return pid == getpid();
}

int open64(const char *path, int flags, int mode) {
  int pid;
  const char *name = strrchr(path, '/');
  int is_guarded = sscanf(path, "/proc/%d/", &pid) == 1 && (!strcmp(name, "/mem") || !strcmp(name, "/syscall"));
  if (is_guarded && !is_our_descendant(pid)) return errno = EPERM, -1;
  return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

int open(const char *path, int flags, int mode) { return open64(path, flags, mode); }
