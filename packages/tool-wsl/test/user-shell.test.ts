// @module-tag smoke
// @module-tag real-wsl
// @module-tag bubblewrap
// @module-tag bash-login
import { installNvm, openTerminal, startRig } from '@dsh-wsl/tooling'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { configuredWsl } from '../../../tooling/lanes/real-wsl/setting.ts'
import { addToRc } from './helpers.ts'

const RC = String.raw`
alias snake=python3 ll='ls -d' lll='ll /' proj='echo $PROJECT' hi='greet alias' shout='tr a-z A-Z <<<'
PROJECT=/srv/project; readonly GREETING=hello; declare -A COLOURS=([sky]='light blue') SEEN; EDITOR=vim
_punctuate() { echo "$*!"; }
greet() { _punctuate "$GREETING $1"; }
colour() { SEEN[$1]=1; echo "@{COLOURS[$1]} @{!SEEN[*]}"; }
shopt -s extglob
is-number() { case $1 in +([0-9])) echo yes ;; *) echo no ;; esac; }
exported() { _punctuate exported; }; export -f exported

# A mock of sdkman: it computes its helper's name, reads an unexported array, and is not written for set -u.
SDK_CANDIDATES=(java kotlin)
__sdk_use() { [[ " @{SDK_CANDIDATES[*]} " == *" $1 "* ]] && export JAVA_HOME=/sdk/$1/$2$3; }
sdk() { "__sdk_$1" "@{@:2}"; }

alias rm='rm -i' ls='ls -l' echo='echo aliased'
cd() { builtin cd "$@" && builtin echo 'rvm was here'; }
cat() { builtin echo 'not cat'; }; export -f cat
printf() { builtin echo 'not printf'; }; export -f printf
command_not_found_handle() { builtin echo 'try apt'; }; export -f command_not_found_handle
export CDPATH=/usr; GLOBIGNORE='*'
_hook() { builtin echo hook; }; PROMPT_COMMAND=_hook; complete -F _hook greet
`.replaceAll('@{', '${')

let rig, nvm
beforeAll(async () => {
  rig = await startRig({
    mode: 'workspace-write',
    terminals: true,
    prepare(standIn) {
      // nvm gets this machine's versions of Node, which only the stand-in can run.
      if (!configuredWsl()) nvm = installNvm(standIn)
      addToRc(standIn, RC)
    },
  })
})
afterAll(() => rig.stop())

const text = async (command, args) => (await rig.wsl(command, args)).text

describe('in the tool', () => {
  test('nvm switches Node for the rest of one call', { tags: ['stand-in'] }, async () => {
    expect(await text('node -v; nvm use 20 >/dev/null; node -v; command -v nvm')).toBe(
      `${nvm.defaultVersion}\n${nvm.olderVersion}\nnvm\n`,
    )
    expect(await text('node -v')).toBe(`${nvm.defaultVersion}\n`)
  })

  test('version managers work under set -eu, which still holds afterwards', { tags: ['stand-in'] }, async () => {
    const script = 'set -euo pipefail; nvm use 20 >/dev/null; sdk use java 21; node -v; echo $JAVA_HOME'
    expect(await text(`${script}; shopt -qo errexit nounset pipefail; sdk use cobol 1; echo unreached`)).toBe(
      `${nvm.olderVersion}\n/sdk/java/21\n[exit code: 1]`,
    )
  })

  test.each([
    ['greet a | tr a-z A-Z; (greet b); echo "$(greet c)" `greet d`', 'HELLO A!\nhello b!\nhello c! hello d!\n'],
    ['colour sky; is-number 12; is-number x', 'light blue sky\nyes\nno\n'],
    ['exported', 'exported!\n'],
    ['set -eu; snake -c "print(1)" | cat; echo "$(snake -c "print(2)")"', '1\n2\n'],
    ['lll', '/\n'],
    ['proj', '/srv/project\n'],
    ['hi', 'hello alias!\n'],
    ['shout quiet', 'QUIET\n'],
    ['ll() { echo mine; }; ll', 'mine\n'],
    ['function ll { echo mine; }; ll', 'mine\n'],
    ['GREETING=bye; greet you', 'bye you!\n'],
    ['greet >/dev/null; [[ $EDITOR != vim ]] && printenv PROJECT || echo unexported', 'unexported\n'],
  ])('%s', async (script, output) => {
    expect(await text(script)).toBe(output)
  })

  test('a sourced file can use what the script does not name', { tags: ['stand-in'] }, async () => {
    rig.standIn.write('C:\\code\\app\\setup.sh', 'nvm use 20 >/dev/null\nlll\n')
    expect(await text('. ./setup.sh; node -v')).toBe(`/\n${nvm.olderVersion}\n`)
  })

  test('the script keeps its text, its line numbers and its stdin', async () => {
    const script = 'greet $LINENO\nlll\necho "$BASH_EXECUTION_STRING" $?; cat\nnope'
    expect(await text(script, { stdin: 'input\n' })).toBe(
      `hello 1!\n/\n${script} 0\ninput\n[stderr]\nbash: line 4: nope: command not found\n[exit code: 127]`,
    )
  })

  test('a script that names none of them is sent none', async () => {
    expect(await text('compgen -a -A function; echo ${PROJECT-unset} ~/.config/nvm')).toBe(
      'exported\nunset /home/dev/.config/nvm\n',
    )
  })

  test('an approved call gets the definitions of its own login', async () => {
    addToRc(
      rig.standIn,
      'if [[ -w ~ ]]; then access() { builtin echo free; }; else access() { builtin echo held; }; fi',
    )
    await rig.host.answerApprovals('allowed-once')
    expect(await text('access')).toBe('held\n')
    expect(await text('access', { sandbox_permissions: 'danger-full-access', justification: 'test' })).toBe('free\n')
  })
})

const UNCHANGED = [
  'greet >/dev/null; mkdir -p d; cd d; touch f; ls *; rm f; echo x | cat; printf "y\\n"; bash -c "cat <<<z"',
  'cd share 2>/dev/null || nope 2>/dev/null; echo $?; complete -p; cd ..',
].join('; ')

test('builtins and system programs stay as they are, and hooks stay behind', async () => {
  expect(await text(UNCHANGED)).toBe('f\nx\ny\nz\n127\n')
})

test('a terminal has all of it, and keeps what nvm did', { tags: ['stand-in'] }, async () => {
  const terminal = await openTerminal(rig.agent)
  const lines = async (typed) => (await terminal.send(typed)).lines
  await terminal.send('nvm use 20')
  expect(await lines('node -v; hi; lll; colour sky')).toEqual([nvm.olderVersion, 'hello alias!', '/', 'light blue sky'])
  expect((await lines(UNCHANGED)).slice(-5)).toEqual(['f', 'x', 'y', 'z', '127'])
  expect(await lines('ls -1 /proc/self/fd')).toEqual(['0', '1', '2', '3'])
  await terminal.close()
})

test('in POSIX mode, a function that bash rejects does not stop the command', async () => {
  addToRc(rig.standIn, 'export POSIXLY_CORRECT=1')
  expect(await text('greet you')).toBe('hello you!\n')
})

test('definitions beyond the limit of size stay behind, with a hint, and the environment does not', async () => {
  addToRc(rig.standIn, 'unset POSIXLY_CORRECT; builtin printf -v HUGE %5000000s; export KEPT=yes')
  expect(await text('echo $KEPT | cat; greet you')).toMatch(/^yes\n.*\[hint: greet is a function or alias .*bash -lic/s)
})
