/** Importing a shell script gives its text: tsup and vitest both inline it. */
declare module '*.sh' {
  const text: string
  export default text
}
