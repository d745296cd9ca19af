import type { Context } from '@deepseek-ai/cordis'
import { TOOL_META_NAME } from './card-contract.ts'

interface WebServer {
  tapIndex(transform: (html: string) => string): () => void
  collectIndexInjections?: unknown
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'webserver/index-inject'(table: object[]): void
  }
}

/**
 * Puts the tool's name in the page, since client code gets no config. The config schema allows no markup in that name.
 */
export function nameToolInPage(ctx: Context, toolName: string): void {
  const html = `<meta name="${TOOL_META_NAME}" content="${toolName}">`
  ctx.on('webserver/index-inject', (table) => void table.push({ kind: 'html', placement: 'head', html }))
  // rc.8 does not have that event.
  ctx.inject(['webServer'], (child) => {
    const server = child.get('webServer') as WebServer
    if (server.collectIndexInjections === undefined)
      child.effect(() => server.tapIndex((page) => page.replace('</head>', `${html}</head>`)))
  })
}
