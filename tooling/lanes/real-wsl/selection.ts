/** Tests of one file that can run on real WSL. A pattern is a part of a test's name, or of its group's. */
export interface Selection {
  readonly file: string
  /** The one leg that they run in. Default: both. */
  readonly bubblewrap?: boolean
  /** Default: every test. */
  readonly only?: readonly string[]
  readonly except?: readonly string[]
}

const tool = (name: string): string => `packages/tool-wsl/test/${name}.test.ts`
const terminal = (name: string): string => `packages/terminal/test/${name}.test.ts`
const REPAIR = 'tooling/test/repair.test.ts'
const DOCTOR = 'packages/doctor/test/doctor.test.ts'

// On Windows the note names the file twice, and this test takes both names for one path.
const JOB_FILE = 'unread output is kept in a file'

const SELECTIONS: readonly Selection[] = [
  { file: tool('script'), except: ['relays in tiny pieces'] },
  // A Windows host has no POSIX workspace.
  { file: tool('directory'), except: ['a POSIX workspace', 'drives that are mounted at /'] },
  { file: tool('environment'), except: ['a login shell that fails'] },
  // It reads POSIX file modes.
  { file: tool('long-output'), except: ['a private file has all of it'] },
  // These count launches, or kill by a Linux pid.
  { file: tool('lifetime'), except: ['16 calls run at once', '200 calls in a row', 'a spare shell that was killed'] },
  { file: tool('launch'), only: ['an unknown user is a launch error'] },
  { file: tool('jobs'), bubblewrap: true, except: [JOB_FILE] },
  { file: tool('jobs'), bubblewrap: false, only: ['in danger-full-access'], except: [JOB_FILE] },
  { file: tool('approval'), bubblewrap: false, except: ['during a cold start'] },
  {
    file: tool('sandbox-escapes'),
    bubblewrap: true,
    only: ['with dev as'],
    // The first counts connections, and interop.test.ts takes its place. The others start a second rig.
    except: ['a Windows program cannot connect', 'sockets are out of sight', 'an rc file runs confined'],
  },
  {
    file: tool('sandbox-policy'),
    bubblewrap: true,
    only: ['with dev as'],
    except: [
      // A POSIX workspace, and Linux links made from outside.
      'a workspace in one distro',
      'would undo the sandbox',
      'through a link',
      // Windows may refuse to rename a folder that is in use.
      'is replaced between calls',
      // It reads the log of launches.
      'another user takes one approval',
    ],
  },
  // These use this machine's Rust and Chromium, or read POSIX file modes.
  { file: tool('sandbox-work'), bubblewrap: true, except: ['cargo', 'Chromium', 'the caches last between calls'] },
  // The stock type is bash.
  { file: terminal('session'), except: ['the stock type still works'] },
  { file: terminal('opening'), only: ['cwd takes every form', 'nothing is left in Linux', 'when WSL shuts down'] },
  { file: REPAIR, bubblewrap: true, only: ['with bubblewrap'] },
  { file: REPAIR, bubblewrap: false, only: ['without bubblewrap'] },
  { file: DOCTOR, bubblewrap: true, only: ['a wrong setting', 'the home as workspace', 'a broken login'] },
  { file: DOCTOR, bubblewrap: false, only: ['where it cannot confine them'] },
  { file: 'packages/guidance/test/guidance.test.ts', except: ['with everything loaded', 'with terminals but no tool'] },
]

export function selectionFor(bubblewrap: boolean): Selection[] {
  return SELECTIONS.filter((selection) => (selection.bubblewrap ?? bubblewrap) === bubblewrap)
}
