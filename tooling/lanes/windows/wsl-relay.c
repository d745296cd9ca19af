// The wsl.exe that a host under Wine finds. It hands its launch to relay-server.ts, which runs the Linux stand-in.
// Each stream has a loopback connection of its own, so one that is full never holds up another.
#include <winsock2.h>
#include <windows.h>
#include <stdio.h>

enum { STDIN, STDOUT, STDERR, CONTROL, CHANNELS };
enum { RELAY_FAILED = 125 };

static SOCKET channels[CHANNELS];

static void fail(const char *what) {
  fprintf(stderr, "wsl.exe relay: %s (error %lu)\n", what, GetLastError());
  ExitProcess(RELAY_FAILED);
}

static BOOL send_all(SOCKET to, const void *bytes, int size) {
  for (int done = 0, sent; done < size; done += sent) {
    sent = send(to, (const char *)bytes + done, size - done, 0);
    if (sent <= 0) return FALSE;
  }
  return TRUE;
}

static void connect_channels(void) {
  wchar_t path[MAX_PATH + 8];
  GetModuleFileNameW(NULL, path, MAX_PATH);
  FILE *address = _wfopen(wcscat(path, L".relay"), L"r");
  unsigned short port;
  char token[33];
  if (!address || fscanf(address, "%hu %32s", &port, token) != 2) fail("cannot read wsl.exe.relay");
  fclose(address);

  WSADATA unused;
  WSAStartup(MAKEWORD(2, 2), &unused);
  struct sockaddr_in server = {.sin_family = AF_INET, .sin_port = htons(port)};
  server.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  DWORD started = GetTickCount();
  for (int index = 0; index < CHANNELS; index++) {
    SOCKET channel = channels[index] = socket(AF_INET, SOCK_STREAM, 0);
    BOOL on = TRUE;
    setsockopt(channel, IPPROTO_TCP, TCP_NODELAY, (const char *)&on, sizeof on);
    char greeting[64];
    int size = sprintf(greeting, "%s%08lx%08lx%d", token, GetCurrentProcessId(), started, index);
    if (connect(channel, (struct sockaddr *)&server, sizeof server) || !send_all(channel, greeting, size))
      fail("cannot reach the server");
  }
}

static void send_field(const void *bytes, size_t length) {
  UINT32 size = length;
  if (!send_all(channels[CONTROL], &size, sizeof size) || !send_all(channels[CONTROL], bytes, size))
    fail("cannot send the launch");
}

// Sends the raw command line, the environment block and the Unix path of the working directory.
static void send_launch(void) {
  const wchar_t *line = GetCommandLineW();
  send_field(line, wcslen(line) * sizeof *line);

  const wchar_t *block = GetEnvironmentStringsW(), *end = block;
  while (*end) end += wcslen(end) + 1;
  send_field(block, (end - block) * sizeof *block);

  char *(*unix_name)(const wchar_t *) = (void *)GetProcAddress(GetModuleHandleA("kernel32"), "wine_get_unix_file_name");
  const char *directory = unix_name ? unix_name(L".") : NULL;
  if (!directory) fail("cannot name the working directory");
  send_field(directory, strlen(directory));
}

static DWORD WINAPI copy_input(void *unused) {
  (void)unused;
  char bytes[65536];
  DWORD size;
  while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes, sizeof bytes, &size, NULL) && size > 0)
    if (!send_all(channels[STDIN], bytes, size)) break;
  shutdown(channels[STDIN], SD_SEND);
  return 0;
}

static DWORD WINAPI copy_output(void *channel) {
  SOCKET from = *(SOCKET *)channel;
  HANDLE to = GetStdHandle(channel == &channels[STDOUT] ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
  char bytes[65536];
  DWORD written;
  int size;
  while ((size = recv(from, bytes, sizeof bytes, 0)) > 0 && WriteFile(to, bytes, size, &written, NULL)) continue;
  closesocket(from);
  return 0;
}

int main(void) {
  connect_channels();
  send_launch();
  CreateThread(NULL, 0, copy_input, NULL, 0, NULL);
  HANDLE outputs[] = {
      CreateThread(NULL, 0, copy_output, &channels[STDOUT], 0, NULL),
      CreateThread(NULL, 0, copy_output, &channels[STDERR], 0, NULL),
  };

  UINT32 exit_code;
  for (int done = 0, size; done < (int)sizeof exit_code; done += size) {
    size = recv(channels[CONTROL], (char *)&exit_code + done, sizeof exit_code - done, 0);
    if (size <= 0) fail("the server sent no exit code");
  }
  WaitForMultipleObjects(2, outputs, TRUE, INFINITE);
  ExitProcess(exit_code);
}
