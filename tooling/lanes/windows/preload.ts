// Runs in node.exe before the host, and covers for what Wine lacks.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { Socket } from 'node:net'
import { resolve } from 'node:path'

// Wine has no junctions. The host's packages are found through a Unix link instead.
fs.symlinkSync = () => {}

// Wine resolves a path on a distro's share to the Unix folder behind it, on Z:. Windows keeps the share's name.
function keepShare(path: fs.PathLike, real: string): string {
  return typeof path === 'string' && /^\\\\wsl(\.localhost|\$)\\/i.test(resolve(path)) ? resolve(path) : real
}
const { native } = fs.realpathSync
const { realpath } = fs.promises
Object.assign(fs.realpathSync, { native: (path: fs.PathLike) => keepShare(path, native(path)) })
Object.assign(fs.promises, { realpath: async (path: fs.PathLike) => keepShare(path, await realpath(path)) })
syncBuiltinESMExports()

// Wine rejects the socket option, which would fail every fetch.
Socket.prototype.setKeepAlive = function () {
  return this
}

// Wine replaces TEMP, PATH and others with the values in its registry.
Object.assign(process.env, JSON.parse(process.env['HOST_ENVIRONMENT'] ?? '{}'))
delete process.env['HOST_ENVIRONMENT']
