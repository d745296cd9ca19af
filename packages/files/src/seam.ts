// The only code that modifies the host's running services. It wraps their methods, and unwraps them on unload.
import type { Context } from '@deepseek-ai/cordis'
import type { SubprocessRuntime } from '@deepseek-ai/dsh-subprocess'
import type { Bilingual } from '@dsh-wsl/core'
import type { Provider } from './provider.ts'

/** Our wrapper for each method. It gets the unwrapped service first, and then the method's arguments. */
export type Methods<Service> = {
  [Name in keyof Service]?: NonNullable<Service[Name]> extends (...args: infer Args) => infer Result
    ? (stock: Service, ...args: Args) => Result
    : never
}

type Method = (...args: unknown[]) => unknown
type Live = Record<string | symbol, unknown>

/** The host hands each plugin a proxy of a service. This leads to the object behind it. */
const ORIGINAL = Symbol.for('cordis.original')

const FS_METHODS = 'resolve contains stat lstat readText streamText readBytes listDir writeText editText'.split(' ')

const FILE_PROVIDER: Bilingual = { en: "the host's file provider", zh: '宿主的文件服务' }
const PROCESS_RUNNER: Bilingual = { en: "the host's process runner", zh: '宿主的子进程服务' }
const NO_PROVIDER: Bilingual = { en: 'the host has no file provider', zh: '宿主没有文件服务' }

const unwrapProxy = (service: object): Live => ((service as Live)[ORIGINAL] ?? service) as Live

/** Wraps the methods that the service has, and returns a function that unwraps them. */
function shadow(service: Live, methods: object): () => void {
  const present = Object.entries(methods as Record<string, Method>).filter(([name]) => name in service)
  const originals = Object.fromEntries(present.map(([name]) => [name, service[name] as Method]))
  let isActive = true
  const undos = present.map(([name, method]) => {
    const earlier = Object.getOwnPropertyDescriptor(service, name)
    function value(this: Live, ...args: unknown[]): unknown {
      if (!isActive) return originals[name]?.apply(this, args)
      const get = (_: object, key: string): unknown =>
        Object.hasOwn(originals, key) ? originals[key]?.bind(this) : service[key]
      return method(new Proxy({}, { get }), ...args)
    }
    Object.defineProperty(service, name, { value, configurable: true, writable: true })
    return () => {
      // Another plugin may have wrapped our wrapper. Then ours has to stay, and just passes calls on.
      if (service[name] !== value) return
      if (earlier === undefined) delete service[name]
      else Object.defineProperty(service, name, earlier)
    }
  })
  return () => {
    isActive = false
    for (const undo of undos) undo()
  }
}

function findMissing(service: Live, names: readonly string[], title: Bilingual): Bilingual | undefined {
  const missing = names.find((name) => typeof service[name] !== 'function')
  if (missing !== undefined) return { en: `${title.en} has no \`${missing}\``, zh: `${title.zh}没有 \`${missing}\`` }
  return Object.isExtensible(service) ? undefined : { en: `${title.en} cannot be extended`, zh: `${title.zh}无法扩展` }
}

/** Only the host's local provider may be wrapped. To a provider for a remote machine, /home/me is a folder there. */
function findFsProblem(service: Live): Bilingual | undefined {
  const { cwd, diffBasisMaxBytes } = (service['config'] ?? {}) as Live
  if (typeof cwd === 'string' && typeof diffBasisMaxBytes === 'number' && 'internals' in service) {
    return findMissing(service, FS_METHODS, FILE_PROVIDER)
  }
  return { en: `${FILE_PROVIDER.en} is not the standard local one`, zh: `${FILE_PROVIDER.zh}不是它自带的本地实现` }
}

/**
 * Wraps the services while the plugin is loaded. Returns a function that gives the reason if they could not be wrapped.
 */
export function serveInHost(
  ctx: Context,
  methods: { fs: Methods<Provider>; subprocess: Methods<SubprocessRuntime> },
): () => Bilingual | undefined {
  const problems: Record<string, Bilingual | undefined> = { fs: NO_PROVIDER }
  // A preset can bring a provider of its own, which lives as long as one session.
  const undos = new WeakMap<Live, () => void>()
  const served = new Set<WeakRef<Live>>()
  const serve = (service: Live): Bilingual | undefined => {
    const problem = findFsProblem(service)
    if (problem !== undefined || undos.has(service)) return problem
    for (const reference of served) if (reference.deref() === undefined) served.delete(reference)
    undos.set(service, shadow(service, methods.fs))
    served.add(new WeakRef(service))
    return undefined
  }
  ctx.effect(() => () => {
    for (const reference of served) undos.get(reference.deref() ?? {})?.()
  })
  const onService = (name: string, service: object | undefined): void => {
    if (name === 'fs' && service !== undefined) serve(unwrapProxy(service))
  }
  ctx.on('internal/service', onService, { global: true })

  ctx.inject(['fs'], (withFs) => {
    problems['fs'] = serve(unwrapProxy(withFs.fs))
    if (problems['fs'] !== undefined) return
    withFs.inject(['subprocess'], (withBoth) => {
      const service = unwrapProxy(withBoth.subprocess)
      problems['subprocess'] = findMissing(service, ['spawn'], PROCESS_RUNNER)
      if (problems['subprocess'] === undefined) withBoth.effect(() => shadow(service, methods.subprocess))
    })
  })
  return () => problems['fs'] ?? problems['subprocess']
}
