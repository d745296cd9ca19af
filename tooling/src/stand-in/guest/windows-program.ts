#!/opt/node/bin/node
// Installed as cmd.exe, so it has no types to strip. Like any Windows program, it runs only through an interop socket.
const { existsSync } = process.getBuiltinModule('node:fs')
const { connect } = process.getBuiltinModule('node:net')

// WSL also tries the socket of each ancestor, so unsetting the variable changes nothing.
const named = process.env['WSL_INTEROP']
const path = [named, '/run/WSL/1_interop'].find((candidate) => candidate && existsSync(candidate)) ?? named
if (path === undefined) process.exit(1)

const socket = connect(path, () => {
  socket.destroy()
  const [, echoed] = /^\/c echo (.*)/is.exec(process.argv.slice(2).join(' ')) ?? []
  process.stdout.write(`${echoed ?? 'Microsoft Windows [Version 10.0.26100.1]'}\r\n`)
})
socket.on('error', (error) => {
  const errno = 'errno' in error ? -Number(error.errno) : 0
  process.stderr.write(`<3>WSL (${process.pid} - ) ERROR: UtilConnectUnix:543: connect failed ${errno}\n`)
  process.exitCode = 1
})
