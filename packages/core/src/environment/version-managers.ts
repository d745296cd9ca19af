interface VersionManager {
  /** Files in the home, any of which shows that it is installed. A folder could be a leftover. */
  installedAs?: readonly string[]
  /** It switches versions only through its shell function, and has no shims that do so. */
  needsFunction?: boolean
}

const CONDA_FOLDERS = ['miniconda3', 'anaconda3', 'miniforge3', 'mambaforge']

/** By the name of the command. Most have a function, which does what no program can: change the shell's own environment. */
export const VERSION_MANAGERS: ReadonlyMap<string, VersionManager> = new Map(
  Object.entries({
    nvm: { installedAs: ['.nvm/nvm.sh', '.config/nvm/nvm.sh'], needsFunction: true },
    fnm: { installedAs: ['.local/share/fnm/fnm', '.fnm/fnm'] },
    nodenv: { installedAs: ['.nodenv/bin/nodenv'] },
    volta: { installedAs: ['.volta/bin/volta'] },
    conda: { installedAs: CONDA_FOLDERS.map((folder) => `${folder}/bin/conda`), needsFunction: true },
    // It comes with conda, so conda's entry detects both.
    mamba: { needsFunction: true },
    micromamba: { installedAs: ['.local/bin/micromamba'], needsFunction: true },
    pyenv: { installedAs: ['.pyenv/bin/pyenv'] },
    sdk: { installedAs: ['.sdkman/bin/sdkman-init.sh'], needsFunction: true },
    jenv: { installedAs: ['.jenv/bin/jenv'] },
    rvm: { installedAs: ['.rvm/scripts/rvm'], needsFunction: true },
    rbenv: { installedAs: ['.rbenv/bin/rbenv'] },
    chruby: { needsFunction: true },
    goenv: { installedAs: ['.goenv/bin/goenv'] },
    gvm: { installedAs: ['.gvm/scripts/gvm'], needsFunction: true },
    asdf: { installedAs: ['.asdf/bin/asdf'] },
    mise: { installedAs: ['.local/bin/mise'] },
    rustup: { installedAs: ['.cargo/bin/rustup'] },
  }),
)
