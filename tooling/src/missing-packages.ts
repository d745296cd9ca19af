// Prints the Debian packages that the tests and linters need and this machine lacks, one a line.
import { existsSync } from 'node:fs'
import { requiredPrograms } from './stand-in/index.ts'

const FOLDERS = ['/usr/bin', '/usr/sbin', '/bin', '/sbin']

const programs = { ...requiredPrograms, bwrap: 'bubblewrap', git: 'git', shellcheck: 'shellcheck' }
const missing = Object.entries(programs)
  .filter(([program]) => !FOLDERS.some((folder) => existsSync(`${folder}/${program}`)))
  .map(([, debianPackage]) => debianPackage)

for (const debianPackage of new Set(missing)) console.log(debianPackage)
