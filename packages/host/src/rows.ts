/** A JavaScript expression that the host evaluates when it loads a patch. It is written with the `!!js` tag. */
export class Expression {
  /** The host's own property name for an expression, so that a patch also works as plain JSON. */
  readonly __jsExpr: string

  constructor(source: string) {
    this.__jsExpr = source
  }
}

/** One plugin in the host's tree. Ours have no `config`: a user's override would drop it, so defaults live in schemas. */
export interface Row {
  /** Public: users configure the plugin by this id. */
  readonly id: string
  /** The module that the host imports. */
  readonly name: string
  readonly disabled?: boolean | Expression
  /** Makes `config` a list of rows. */
  readonly group?: true
  readonly config?: object
}

/** Appends rows at the top level. */
export interface PatchItem {
  readonly insert: readonly Row[]
}

/** The rows that a patch inserts, with those inside its groups. */
export function insertedRows(items: readonly Partial<PatchItem>[]): Row[] {
  const withMembers = (row: Row): Row[] => [row, ...(row.group ? (row.config as Row[]).flatMap(withMembers) : [])]
  return items.flatMap((item) => item.insert ?? []).flatMap(withMembers)
}

/** Spread into a row. This is the only platform gate: an overlay with `disabled: false` lifts it. */
export const windowsOnly: Pick<Row, 'disabled'> = { disabled: new Expression("process.platform !== 'win32'") }
