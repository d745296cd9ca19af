import { Expression } from '@dsh-wsl/host/rows'
import { defineScalarTag, dump, DUMP_SCHEMA, load } from 'js-yaml'

const schema = DUMP_SCHEMA.withTags(
  defineScalarTag('tag:yaml.org,2002:js', {
    resolve: (source) => new Expression(source),
    identify: (value) => value instanceof Expression,
    represent: (expression: Expression) => expression.__jsExpr,
  }),
)

/** Only an `Expression` gets the `!!js` tag. A string stays text, whatever it holds. */
export function stringifyPatch(items: readonly unknown[]): string {
  return dump(items, { schema, lineWidth: -1, noRefs: true })
}

export function parsePatch(text: string): unknown[] {
  return load(text, { schema }) as unknown[]
}
