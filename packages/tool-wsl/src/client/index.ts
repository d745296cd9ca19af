// The client part: draws the tool's calls in the Web client. Where it cannot, it leaves them to the host's own card.
import { Component, createElement, type ReactNode } from 'react'
import { TOOL_META_NAME } from '../card-contract.ts'
import styles from './card.css'
import { Card } from './card.tsx'
import { type ClientContext, type Components, loadComponents, type ToolViewProps } from './host.ts'
import { DICTIONARIES } from './locale.ts'

const SLOT = 'tool.call.toolview'
const NAMESPACE = 'dsh-wsl'

export const name = 'dsh-wsl-card'

/** The whole client fails to start if a plugin throws here or waits for a service, so this does neither. */
export function apply(root: ClientContext): void {
  root.inject(['slots', 'locale'], (ctx) => {
    try {
      ctx.slots.inject(SLOT, () => registerCards(ctx))
    } catch (error) {
      warn(error)
    }
  })
}

/** Returns the function that removes them. */
function registerCards({ slots, locale }: ClientContext): () => void {
  const disposers: (() => void)[] = []
  const remove = (): void => disposers.splice(0).forEach((dispose) => dispose())
  const giveUp = (error: unknown): void => {
    warn(error)
    remove()
  }
  try {
    const view = guardedCard(loadComponents(), giveUp)
    disposers.push(locale.register(NAMESPACE, DICTIONARIES), addStyles())
    for (const key of toolNames()) disposers.push(slots.register({ name: SLOT, key, locale: NAMESPACE }, view))
  } catch (error) {
    giveUp(error)
  }
  return remove
}

/** The host leaves a blank where a view has thrown, and draws its own card only if no view is registered. */
function guardedCard(components: Components, onError: (error: unknown) => void): (props: ToolViewProps) => ReactNode {
  class Boundary extends Component<ToolViewProps, { hasFailed: boolean }> {
    override state = { hasFailed: false }

    static getDerivedStateFromError(): { hasFailed: boolean } {
      return { hasFailed: true }
    }

    override componentDidCatch(error: unknown): void {
      onError(error)
    }

    override render(): ReactNode {
      return this.state.hasFailed ? null : createElement(Card, { ...this.props, components })
    }
  }
  return (props) => createElement(Boundary, props)
}

function toolNames(): string[] {
  const tags = document.querySelectorAll<HTMLMetaElement>(`meta[name="${TOOL_META_NAME}"]`)
  return Array.from(tags, ({ content }) => content)
}

function addStyles(): () => void {
  const element = Object.assign(document.createElement('style'), { textContent: styles })
  document.head.append(element)
  return () => element.remove()
}

function warn(error: unknown): void {
  console.warn("dsh-wsl: WSL calls get the host's own card, because ours does not work in this client.", error)
}
