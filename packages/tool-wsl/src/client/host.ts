// The parts of the host's Web client that the card uses, as every supported version has them.
import type * as Primitives from '@deepseek-ai/dsh-client-ui-primitives'
import type { ComponentProps, ComponentType } from 'react'
import type { Translate } from './locale.ts'

/** The client's module loader, which the build's wrapper passes in. */
declare const require: (name: string) => unknown

/** On 0.2.x a call has no `argsRaw` while the model is still writing it. */
export interface PendingCall {
  argsRaw?: string
}

export interface SettledCall {
  kind: 'tool-result'
  /** Null if the call lies before the loaded part of the conversation. */
  call: { argsRaw: string } | null
  content: readonly { type: string; text?: string }[]
  isError: boolean
  error?: { code: string }
  meta?: unknown
}

export interface ToolViewProps {
  block: PendingCall | SettledCall
  /** Opens the call in the trajectory view. */
  inspect?: () => void
  t: Translate
}

export interface ClientContext {
  inject(services: string[], callback: (ctx: ClientContext) => void): void
  locale: { register(namespace: string, dictionaries: Record<string, Record<string, string>>): () => void }
  slots: {
    /** Runs `setUp` once the slot exists. */
    inject(slot: string, setUp: () => () => void): void
    register(options: { name: string; key: string; locale: string }, view: ComponentType<ToolViewProps>): () => void
  }
}

type Icon = ComponentType<{ size?: number }>

export interface Components {
  /** `running` animates the title on 0.2.x. */
  DisclosureRow: ComponentType<Primitives.DisclosureRowProps & { running?: boolean }>
  StateDot: ComponentType<ComponentProps<typeof Primitives.StateDot>>
  TerminalBlock: ComponentType<Primitives.TerminalBlockProps>
  ShellIcon: Icon
  InspectIcon: Icon
}

/** Throws if the client lacks one. */
export function loadComponents(): Components {
  const exported = require('@deepseek-ai/dsh-client-ui-primitives') as Record<string, unknown>
  const find = <T>(...names: string[]): T => {
    const component = names.map((name) => exported[name]).find(Boolean)
    if (component === undefined) throw new Error(`This client has no ${names.join(' or ')}.`)
    return component as T
  }
  return {
    DisclosureRow: find('DisclosureRow'),
    StateDot: find('StateDot'),
    TerminalBlock: find('TerminalBlock'),
    // 0.2.x renamed the icons.
    ShellIcon: find('IconApiOutlineRegular', 'IconApiOutline14'),
    InspectIcon: find('IconInspectOutlineRegular', 'IconInspectOutline12'),
  }
}
