// @module-tag smoke
// @module-tag real-wsl
import { readFileSync } from 'node:fs'
import { startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, expect, test } from 'vitest'

let rig
beforeAll(async () => (rig = await startRig({ wsl: { noise: true } })))
afterAll(() => rig.stop())

test.each([
  ['k=pear; echo "<$k>"; false; echo $?', '<pear>\n1\n'],
  ['echo out; echo 错 >&2', 'out\n[stderr]\n错\n'],
  ['true', '(no output)'],
  ['printf half; exit 67', 'half\n[exit code: 67]'],
  ['exit 87', '(no output)\n[exit code: 87]'],
  ['exit 143', '(no output)\n[exit code: 143]'],
  ['echo before; kill -TERM $$', 'before\n[killed by signal: SIGTERM]'],
  ['kill -INT $$', '(no output)\n[killed by signal: SIGINT]'],
  ['kill -USR1 0', '(no output)\n[killed by signal: SIGUSR1]'],
  ['echo WSL_E_DISTRO_NOT_FOUND; exit 1', 'WSL_E_DISTRO_NOT_FOUND\n[exit code: 1]'],
  ['echo x > /dev/stderr; echo y > /dev/stdout', 'y\n[stderr]\nx\n'],
  ['echo $0 $# $LINENO\necho $LINENO', 'bash 0 1\n2\n'],
  ['trap "echo bye" EXIT; set -eu; echo hi', 'hi\nbye\n'],
  ['trap "sleep 0.1; echo $? late >&2; exit 9" EXIT', '[stderr]\n0 late\n[exit code: 9]'],
  ['trap \'echo "saw $?"\' EXIT; (exit 4)', 'saw 4\n[exit code: 4]'],
  ['trap "kill -KILL $$" EXIT', '(no output)\n[killed by signal: SIGKILL]'],
  ['set -eCx; exec 2>&-; false && :', '[stderr]\n++ exec\n[exit code: 1]'],
  ['trap \'echo "+ $BASH_COMMAND"\' DEBUG; true', '+ true\n'],
  ['cat <<END\nkept\r\nEND', 'kept\r\n'],
  ['exec > >(cat); echo hi', 'hi\n'],
  // Rust coreutils' cat hands the pipe the file's pages, and no copy of them.
  ['cd /tmp; for i in 1 2 3; do echo $i > f; cat f; sed -i s/./x/ f; cat f; done', '1\nx\n2\nx\n3\nx\n'],
  ['cat; echo "read nothing"', 'read nothing\n'],
  ['ls /proc/self/fd', '0\n1\n2\n3\n'],
  ['grep -E "^Sig(Ign|Blk)" /proc/self/status | cut -f2', '0000000000000000\n0000000000000000\n'],
  ['declare -F; echo "${REPLY-none} ${prefix-none} ${OLDPWD-none}"', 'none none none\n'],
  ['id -un; echo $TERM $PAGER $GIT_PAGER $NO_COLOR $DSH_SHELL', 'dev\ndumb cat cat 1 1\n'],
  ["printf %s '\x01\x7f\x1e\r\\n é'", '\x01\x7f\x1e\r\\n é'],
])('%j', async (command, text) => {
  expect(await rig.wsl(command)).toMatchObject({ text, isError: false })
})

test('the command -c is a command', async () => {
  const { value } = await rig.wsl('-c')
  expect(value).toMatchObject({ exitCode: 127, stderr: { text: 'bash: line 1: -c: command not found\n' } })
})

test('the structured value has the facts of the text', async () => {
  expect((await rig.wsl('echo a; echo b >&2; exit 3')).value).toEqual({
    kind: 'foreground',
    distro: 'Ubuntu',
    workdir: '/mnt/c/code/app',
    exitCode: 3,
    signal: null,
    timedOut: false,
    timeoutMs: 120_000,
    stdout: { text: 'a\n', truncated: false, totalBytes: 2 },
    stderr: { text: 'b\n', truncated: false, totalBytes: 2 },
    notes: [],
  })
})

test('nothing of one shell reaches the next', async () => {
  await rig.wsl('export LEAK=1; cd /; umask 077; perl -MFcntl -e "fcntl(STDOUT, F_SETFL, O_NONBLOCK)"')
  const { text } = await rig.wsl('echo ${LEAK-clean} $PWD $(umask); grep flags /proc/self/fdinfo/1')
  expect(text).toMatch(/^clean \/mnt\/c\/code\/app 0022\nflags:\s0(10000)?1\n$/)
})

test('a prompt for a password or an editor fails at once', async () => {
  const prompt = await rig.wsl('read -r secret </dev/tty', { timeoutMs: 10_000 })
  expect(prompt.text).toMatch(/No such device or address\n\[exit code: 1\]$/)
  const commit = 'git init -q /tmp/r; git -C /tmp/r -c user.name=a -c user.email=a@b commit --allow-empty'
  expect((await rig.wsl(commit, { timeoutMs: 10_000 })).text).toMatch(/editor[^]*\[exit code: 1\]$/)
})

test('a 256 kB here-document is exact, and stdin still arrives', async () => {
  const document = `$HOME \`id\` 'q' "d" \\ 错\n`.repeat(10_000)
  const { text } = await rig.wsl(`cat > doc <<'END'\n${document}END\ncat`, { stdin: 'abc' })
  expect(text).toBe('abc')
  expect(readFileSync(rig.standIn.hostPath('C:\\code\\app\\doc'), 'utf8')).toBe(document)
})

test('stdin may hold any character, and need not be read', async () => {
  expect((await rig.wsl('od -An -tx1', { stdin: 'a\0\r\né' })).text).toBe(' 61 00 0d 0a c3 a9\n')
  expect((await rig.wsl('cat /dev/stdin', { stdin: 'again' })).text).toBe('again')
  expect((await rig.wsl('echo unread', { stdin: 'x'.repeat(1_000_000) })).text).toBe('unread\n')
})

test('stdin that is left unread, or made non-blocking, does not reach a later command', async () => {
  const nonBlocking = 'perl -MFcntl -e "fcntl(STDIN, F_SETFL, O_NONBLOCK)"; sleep 0.05'
  for (const stdin of ['12\necho planted', 'x', '7\nexit 9\n']) {
    expect((await rig.wsl(nonBlocking, { stdin })).text).toBe('(no output)')
    for (let call = 0; call < 3; call++) expect((await rig.wsl('cat', { stdin: 'mine' })).text).toBe('mine')
  }
})

test('each limit is exact', async () => {
  const MiB = 1024 * 1024
  const script = (size) => 'echo fits #'.padEnd(size, 'x')
  expect((await rig.wsl(script(MiB))).text).toBe('fits\n')
  expect((await rig.wsl(script(MiB + 1))).text).toMatch(/^Error: command has 1048577 bytes, above the limit/)
  expect((await rig.wsl('pwd', { workdir: '/'.repeat(4096) })).text).toBe('/\n')
  expect((await rig.wsl('wc -c', { stdin: 'x'.repeat(16 * MiB) })).text).toBe(`${16 * MiB}\n`)
  expect((await rig.wsl('wc -c', { stdin: 'x'.repeat(16 * MiB + 1) })).text).toMatch(/^Error: stdin has .* a file/)
})

test.each([
  [' \n', {}, /command is empty/],
  ['mkdir a\r\nmkdir b\r\n', {}, /CRLF line ends.*LF line ends/],
  ['mkdir out\r\nls', {}, /CRLF line ends.*LF line ends/],
  ['echo \0', {}, /NUL/],
  ['true', { workdir: 'a\0b' }, /NUL/],
  ['true', { workdir: '/'.repeat(4097) }, /over 4096 characters/],
  ['true', { timeoutMs: 0 }, /positive number/],
  ['true', { cwd: '/tmp' }, /Unknown argument cwd\. The arguments are: .*workdir/],
])('bad input %# is refused, with the remedy', async (command, args, message) => {
  expect(await rig.wsl(command, args)).toMatchObject({ isError: true, text: expect.stringMatching(message) })
})

test('results are the same when wsl.exe relays in tiny pieces', { tags: ['stand-in'] }, async () => {
  await using choppy = await startRig({ wsl: { chunkBytes: 7, noise: true } })
  expect((await choppy.wsl('cat; echo 错误 >&2; exit 4', { stdin: '输入' })).text).toBe(
    '输入\n[stderr]\n错误\n[exit code: 4]',
  )
})
