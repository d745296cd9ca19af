// The group that holds our terminal row. If the user has inserted a row with the same id, this group drops ours. Two
// such rows at the top level would stop DSH 0.1.x from booting, and the host's own group would drop the user's.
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

/** The symbol tells the host that the config is a list of rows, so it leaves their `!!js` expressions for each row. */
const plugin: object = Object.assign(TerminalGroup, { [Symbol.for('cordis.group')]: true })
export default plugin
