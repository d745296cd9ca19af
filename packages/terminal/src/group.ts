// The group that holds our row. A user may have inserted a row with the same id, and it then takes the place of ours.
// With both at the top level DSH 0.1.x would not boot, and in the host's own kind of group ours would win.
import type { Context } from '@deepseek-ai/cordis'
import type { Row } from '@dsh-wsl/host/rows'

interface HostGroup {
  data: Row[]
  tree: { store: Record<string, { parent: unknown } | undefined> }
  update(rows: Row[]): Promise<void>
}

type HostGroupClass = new (ctx: Context, rows: Row[]) => HostGroup

/** The host calls this with `new`, and runs the object that it returns. */
function TerminalGroup(ctx: Context, initial: Row[]): HostGroup {
  const { builtins } = ctx.get('loader') as { builtins: { group: HostGroupClass } }
  class YieldingGroup extends builtins.group {
    override update(rows: Row[]): Promise<void> {
      const isFree = ({ id }: Row): boolean => (this.tree.store[id]?.parent ?? this) === this
      // The host would otherwise remove the user's row, as one that has left this group.
      this.data = this.data.filter(isFree)
      return super.update(rows.filter(isFree))
    }
  }
  return new YieldingGroup(ctx, initial)
}

/** The mark tells the host that the config holds rows, whose `!!js` expressions it must leave to them. */
const plugin: object = Object.assign(TerminalGroup, { [Symbol.for('cordis.group')]: true })
export default plugin
