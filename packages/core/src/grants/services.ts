// Where the services that can be allowed by name listen, and what their clients need in a sandbox.
import type { Bilingual } from '../common/bilingual.ts'
import type { Service } from './entry.ts'

interface UserFacts {
  uid: number
  home: string
  /** What the rc files assign, as far as their text tells. */
  rcVariables: ReadonlyMap<string, string>
}

/** How to find one socket, or several. It is looked up anew for each sandbox, since servers restart. */
export interface SocketWish {
  /** Bash patterns, the preferred one first. */
  patterns: string[]
  /** Only the best match counts, and clients find it at this path. */
  singleAt?: string
  /** The real path that a match must have. */
  pinned?: string
}

interface ServiceNeeds {
  sockets(this: void, user: UserFacts): SocketWish
  variables?: Readonly<Record<string, string>>
  /** Folders under /mnt/wsl, which the sandbox hides, that hold the service's programs. */
  programs?: readonly string[]
  /** What the user can do if it has no socket. */
  remedy: Bilingual
}

/** The sandbox has a /run of its own. */
export const GRANTED_FOLDER = '/run/granted'

const SSH_SOCKET = `${GRANTED_FOLDER}/ssh-agent`

/** A pattern that matches only this path. */
export function exactly(path: string): string {
  return path.replace(/[*?[\\]/g, (char) => `[${char === '\\' ? '\\\\' : char}]`)
}

function assigned({ rcVariables }: UserFacts, name: string): string[] {
  const path = rcVariables.get(name)?.replace(/^unix:\/\//, '')
  return path?.startsWith('/') ? [exactly(path)] : []
}

export const SERVICE_NEEDS: Readonly<Record<Service, ServiceNeeds>> = {
  'ssh-agent': {
    sockets: (user) => ({
      singleAt: SSH_SOCKET,
      patterns: [
        ...assigned(user, 'SSH_AUTH_SOCK'),
        ...['.ssh/agent/*', '.ssh/agent.sock', '.1password/agent.sock'].map((name) => `${exactly(user.home)}/${name}`),
        '/tmp/ssh-*/agent.*',
        ...['openssh_agent', 'ssh-agent.socket', 'keyring/ssh', 'gcr/ssh', 'gnupg/S.gpg-agent.ssh'].map(
          (name) => `/run/user/${user.uid}/${name}`,
        ),
      ],
    }),
    variables: { SSH_AUTH_SOCK: SSH_SOCKET },
    remedy: { en: 'start ssh-agent in Linux, and add the key to it', zh: '在 Linux 中启动 ssh-agent 并添加密钥' },
  },
  'gpg-agent': {
    sockets(user) {
      const [ownHome] = assigned(user, 'GNUPGHOME')
      const runtime = `/run/user/${user.uid}/gnupg`
      // For any other home than the usual one, gpg uses a subfolder that is named by a hash.
      const folders =
        ownHome === undefined || ownHome === `${exactly(user.home)}/.gnupg`
          ? [`${exactly(user.home)}/.gnupg`, runtime]
          : [ownHome, `${runtime}/d.*`]
      return { patterns: folders.flatMap((folder) => [`${folder}/S.gpg-agent`, `${folder}/S.keyboxd`]) }
    },
    remedy: {
      en: 'start it in Linux with `gpgconf --launch gpg-agent`',
      zh: '在 Linux 中运行 `gpgconf --launch gpg-agent` 来启动它',
    },
  },
  docker: {
    sockets: (user) => ({
      patterns: [
        ...assigned(user, 'DOCKER_HOST'),
        '/var/run/docker.sock',
        `/run/user/${user.uid}/docker.sock`,
        `${exactly(user.home)}/.docker/*/docker.sock`,
      ],
    }),
    // Its usual place is in the home, which stays read-only.
    variables: { BUILDX_CONFIG: '/tmp/buildx' },
    programs: ['docker-desktop/cli-tools'],
    remedy: {
      en: "start Docker, and check that this user may use it: in Docker Desktop's WSL integration, or by the group docker",
      zh: '启动 Docker，并确认该用户有权使用：开启 Docker Desktop 的 WSL 集成，或加入 docker 组',
    },
  },
}
