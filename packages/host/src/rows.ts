/** A JavaScript expression that the host evaluates when it loads a patch. It is written with the `!!js` tag. */
export class Expression {
  /** The host's own name for it, so that a patch also works as plain JSON. */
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
  readonly config?: object
}

/** Appends rows to the group `id`, or to the top level when there is none. */
export interface PatchItem {
  readonly id?: string
  readonly insert: readonly Row[]
}

/** Spread into a row. This is the only platform gate: an overlay with `disabled: false` lifts it. */
export const windowsOnly: Pick<Row, 'disabled'> = { disabled: new Expression("process.platform !== 'win32'") }
