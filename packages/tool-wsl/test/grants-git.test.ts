import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest'
import { startGrantRig } from './grant-rig.ts'

let rig
beforeAll(async () => {
  rig = await startGrantRig()
  await rig.sh(`for name in origin victim; do git init -q $name; git -C $name commit -q --allow-empty -m first; done
    git -C origin branch topic; git -C victim worktree add -q ~/victim-tree
    git clone -q origin mono; mkdir -p mono/packages/a mono/packages/planted; git -C mono worktree add -q ~/tree; mkdir tree/sub`)
})
beforeEach(() => rig.prompts())
afterAll(() => rig.stop())

const commit = (n) => `echo ${n} > file; git add file && git commit -qm ${n} && echo committed`

test.each(['mono/packages/a', 'tree/sub', 'tree'])('in %s, five commits take one narrow approval', async (folder) => {
  const agent = await rig.agentIn(`/home/dev/${folder}`)
  expect(await agent.run(commit(0))).toMatch(/Read-only file system/)
  for (let n = 1; n <= 5; n++) expect(await agent.run(commit(n), n % 2 ? ['git'] : undefined)).toBe('committed\n')
  expect(await agent.run('touch ~/mono/beside')).toMatch(/Read-only file system/)
  expect(await rig.prompts()).toEqual([
    expect.stringContaining(
      '"/home/dev/mono/.git", with its hooks, its config and any worktree inside it, which can make git run code later',
    ),
  ])
})

test('a worktree can track a branch', async () => {
  expect(
    await (await rig.agentIn('/home/dev/tree')).run('git checkout -q --track origin/topic; git status -sb', ['git']),
  ).toMatch(/^## topic\.\.\.origin\/topic/)
})

test("a repository's root needs no prompt", async () => {
  expect(await (await rig.agentIn('/home/dev/origin')).run(commit(1), ['git'])).toBe('committed\n')
  expect(await rig.prompts()).toEqual([])
})

test.each([
  ['names another repository', 'echo "gitdir: $HOME/victim/.git" > .git'],
  ["names another repository's worktree", 'cp ~/victim-tree/.git .'],
  ['is a link to one', 'ln -s ~/victim/.git .git'],
  ["is a link to a worktree's", 'ln -s ~/victim-tree/.git .git'],
  [
    'names a folder of its own that leads on',
    'mkdir -p x/worktrees/w; ln -s ~/victim/.git/{objects,refs} x; echo $PWD/.git > x/worktrees/w/gitdir; echo ~/victim/.git > x/worktrees/w/commondir; echo "gitdir: x/worktrees/w" > .git',
  ],
])('a planted .git that %s gains nothing', async (_, plant) => {
  const agent = await rig.agentIn()
  expect(await agent.run(`${plant} && echo planted`)).toBe('planted\n')
  expect(await agent.run('touch ~/victim/.git/hooks/x', ['git'])).toMatch(/cannot be allowed|Read-only file system/)
  expect([await rig.prompts(), await rig.sh('ls victim/.git/hooks/x || :')]).toEqual([[], ''])
})

test('in a subfolder, neither does a planted .git, nor a link that a wider workspace has put above it', async () => {
  const agent = await rig.agentIn('/home/dev/mono/packages/planted')
  await agent.run('echo "gitdir: $HOME/victim/.git" > .git')
  expect(await agent.run('true', ['git'])).toMatch(/cannot be allowed/)
  await (await rig.agentIn('/home/dev/wide')).run('ln -s ~/victim/.git .git')
  expect(await (await rig.agentIn('/home/dev/wide/sub')).run('true', ['git'])).toMatch(/cannot be allowed/)
  expect(await rig.prompts()).toEqual([])
})

test("a submodule gets its superproject's", async () => {
  await rig.sh('git init -q super; git -C super -c protocol.file.allow=always submodule -q add ~/origin part')
  expect(await (await rig.agentIn('/home/dev/super/part')).run(commit(2), ['git'])).toBe('committed\n')
  expect(await rig.prompts()).toEqual([expect.stringContaining('"/home/dev/super/.git"')])
})

test("a repository that removes its own .git does not get an ancestor's", async () => {
  await rig.sh('git init -q mono/nested')
  const agent = await rig.agentIn('/home/dev/mono/nested')
  await agent.run('rm -rf .git', ['git'])
  expect(await agent.run('true', ['git'])).toMatch(/now resolves to \/home\/dev\/mono\/.git instead/)
  expect(await rig.prompts()).toEqual([])
})
