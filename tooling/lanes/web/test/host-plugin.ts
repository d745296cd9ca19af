// Runs inside the host. Adds the workspace that a user would pick, and tells the test the web server's port.
import { connect } from 'node:net'
import type { Context } from '@deepseek-ai/cordis'

export const name = 'test-web'
export const inject = ['loader', 'webServer', 'workspaceRegistry']

export function apply(ctx: Context, { port, workspace }: { port: number; workspace: string }): void {
  const exit = ctx.get('appExit')
  async function report(): Promise<void> {
    await ctx.get('loader').await()
    await ctx.get('workspaceRegistry').create(workspace, 'app')
    const socket = connect(port, '127.0.0.1')
    socket.write(String(ctx.get('webServer').port))
    // This is how a test stops the host, and why no host outlives its test.
    socket.on('close', () => exit(0)).resume()
  }
  void report()
}
