// Runs in node.exe before the host, and covers for what Wine lacks.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { Socket } from 'node:net'

// Wine has no junctions. The host's packages are found through a Unix link instead.
fs.symlinkSync = () => {}
syncBuiltinESMExports()

// Wine rejects the socket option, which would fail every fetch.
Socket.prototype.setKeepAlive = function () {
  return this
}

// Wine replaces TEMP, PATH and others with the values in its registry.
Object.assign(process.env, JSON.parse(process.env['HOST_ENVIRONMENT'] ?? '{}'))
delete process.env['HOST_ENVIRONMENT']
