// @module-tag needs/ssh
// @module-tag needs/postgresql
// @module-tag needs/curl
// A day's work in a worktree, in the default mode. The script asks for access only where a result has told it to.
import { globSync } from 'node:fs'
import { createServer } from 'node:net'
import { installNvm } from '@dsh-wsl/tooling'
import { expect, test } from 'vitest'
import { addToRc } from './helpers.ts'
import { agentIn, asUser, pack, startToolRig } from './tool-rig.ts'

const [POSTGRES] = globSync('/usr/lib/postgresql/*/bin')

/** The user's own set-up: a clone with a worktree, a key that only the agent has, and a remote behind a real sshd. */
const SET_UP = String.raw`
mkdir -p .ssh server; ssh-keygen -q -t ed25519 -N '' -f server/host; ssh-keygen -q -t ed25519 -N '' -f .ssh/key
echo "remote $(cat server/host.pub)" > .ssh/known_hosts
echo "dev@example.invalid $(cat .ssh/key.pub)" > .ssh/signers
printf '%s\n' "HostKey $HOME/server/host" "AuthorizedKeysFile $HOME/.ssh/key.pub" 'StrictModes no' 'PidFile none' > server/config
printf '%s\n' 'Host remote' 'HostName 127.0.0.1' 'HostKeyAlias remote' "Port $1" > .ssh/config
/usr/sbin/sshd -f ~/server/config -o ListenAddress=127.0.0.1 -p $1 -E ~/server/log
eval "$(ssh-agent -s)" >/dev/null; ssh-add -q .ssh/key; rm .ssh/key

for setting in user.name=Dev user.email=dev@example.invalid init.defaultBranch=main; do git config --global "${'$'}{setting%=*}" "${'$'}{setting#*=}"; done
git init -q --bare server/shop.git; git init -q shop; cd shop; git remote add origin remote:server/shop.git
${pack('prices')}
echo '{"scripts":{"test":"node --test"},"dependencies":{"prices":"file:prices.tgz"}}' > package.json
echo 'require("prices")' > shop.test.js
echo 'require("http").createServer((_, res) => res.end("open")).listen(process.argv[2], "127.0.0.1")' > server.js
printf '%s\n' node_modules data '*.log' > .gitignore
git add .; git commit -qm first; git worktree add -q ~/feature
git config gpg.format ssh; git config commit.gpgsign true; git config user.signingkey ~/.ssh/key.pub
git config --global gpg.ssh.allowedSignersFile ~/.ssh/signers`

async function freePort() {
  await using server = createServer()
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  return server.address().port
}

test(
  'install, test, serve, query, switch Node, sign five commits and push take two narrow approvals',
  { timeout: 120_000 },
  async () => {
    await using rig = await startToolRig()
    const { olderVersion } = installNvm(rig.standIn)
    addToRc(rig.standIn, `PATH=$PATH:${POSTGRES}`)
    await asUser(rig, `set -- ${await freePort()}\n${SET_UP}`)
    await rig.host.answerApprovals('allowed-once')
    const agent = await agentIn(rig, '/home/dev/feature')

    /** Gives stdout. A step may fail only with a denial that names an `allow`, and is then repeated with that. */
    async function step(command, allow) {
      const { text, value } = await agent.call('wsl', {
        command,
        ...(allow && { allow, justification: 'The work needs it.' }),
      })
      if (value?.exitCode === 0 && !value.sandbox.denied) return value.stdout.text
      const named = JSON.parse(/allow: (\[.*?\])/.exec(text)?.[1] ?? 'null')
      expect({ text, isNew: named !== null && named.join() !== allow?.join() }).toEqual({ text, isNew: true })
      return step(command, named)
    }

    await step('npm install')
    expect(await step('npm test')).toMatch(/prices works[^]*pass 1/)

    const port = await freePort()
    expect(await step(`node server.js ${port} & until curl -s localhost:${port}; do sleep 0.1; done`)).toBe('open')
    expect(await step(`curl -s localhost:${port}`)).toBe('open')

    await step(`initdb -D data --no-sync --no-locale -A trust && pg_ctl -D data -l db.log -o "-h '' -k /tmp" start`)
    expect(await step("psql -h /tmp postgres -qAtc 'create table items as select 42' -c 'table items'")).toBe('42\n')

    const older = olderVersion.split('.')[0].slice(1)
    expect(await step(`nvm use ${older} >/dev/null && node --version && node shop.test.js`)).toBe(
      `${olderVersion}\nprices works\n`,
    )

    for (let n = 1; n <= 5; n++) await step(`echo ${n} > notes && git add -A && git commit -qm 'Note ${n}'`)
    await step('git push -q -u origin feature')
    await step('pg_ctl -D data stop')

    const pushed = await asUser(rig, "git -C server/shop.git log -5 --format='%G? %s' feature")
    expect(pushed).toBe([5, 4, 3, 2, 1].map((n) => `G Note ${n}\n`).join(''))
    const prompts = (await rig.host.approvals()).map(({ reason }) => reason)
    expect(prompts.length).toBeLessThanOrEqual(2)
    expect(prompts.join()).toMatch(/git directory[^]*ssh-agent/)
    for (const prompt of prompts) expect(prompt).toContain('It is confined to workspace-write')
  },
)
