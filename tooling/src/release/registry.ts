import { execFileSync, spawnSync } from 'node:child_process'
import type { Manifest } from '../workspace.ts'

export function isPublished({ name, version }: Manifest, registry: string): boolean {
  const args = ['view', `${name}@${version}`, 'version', '--json', '--prefer-online', ...registryFlags(registry)]
  const { status, stdout, stderr, error } = spawnSync('npm', args, { encoding: 'utf8' })
  if (error) throw error
  if (status === 0) return stdout.trim() !== ''
  if (stdout.includes('E404')) return false
  throw new Error(`Cannot tell whether ${name}@${version} is published:\n${stderr}`)
}

export function publishTarball(tarball: string, registry: string, { provenance }: { provenance: boolean }): void {
  const args = ['publish', tarball, `--provenance=${provenance}`, ...registryFlags(registry)]
  execFileSync('npm', args, { stdio: 'inherit' })
}

/** A scope's registry in someone's .npmrc would win over `--registry` alone. */
function registryFlags(registry: string): string[] {
  return [`--registry=${registry}`, `--@dsh-wsl:registry=${registry}`]
}
