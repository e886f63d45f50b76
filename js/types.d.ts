// What the build gives each script. py/sitebuild/page.py and site.py write these values.

/** Everything that the page's scripts know about the site. */
export interface Site {
  isSingleFile: boolean;
  files: Record<string, { path: string; size: number; type: string; isGzipped: boolean }>;
  /** Pyodide's lock file, with no packages. */
  lock: import("pyodide").Lockfile;
  /** The archives of the game that every player gets, such as `features` and `text-ko`. */
  parts: string[];
  /** The files that join the offline copy only once they have been used. */
  onFirstUse: string[];
  snapshot: SnapshotName;
  /** In pixels, under the default settings. */
  shortestSwipe: number;
  /** Begins the storage keys, and the name of the cache, which the site's address ends. */
  storagePrefix: string;
  /** The versions of a save that Python can read. */
  saveVersions: number[];
  /** The link parameters that open another game than the saved one. */
  gameParameters: string[];
  /** The rule sets whose mode has a bar beside the board. */
  rulesWithBars: string[];
  /** The rule sets that allow no undo and no coach. */
  rulesWithoutHelp: string[];
  defaultLanguage: string;
  /** The `first_paint` messages, by language and key. */
  words: Record<string, Record<string, string>>;
}

/** Where the snapshot is in the cache, and a hash of the files that it must be made from. */
export interface SnapshotName {
  path: string;
  release: string;
}

/** What the service worker keeps. */
export interface Release {
  version: string;
  /** Text that is in every version of the page. */
  mark: string;
  /** An integrity hash for each file's path. */
  hashes: Record<string, string>;
  /** The paths that are kept at once, rather than on first use. */
  essential: string[];
  /** The other paths, each of which is kept once it has been used in any version. */
  onFirstUse: string[];
  snapshot: SnapshotName;
}

/** `code` is the key of a message, and the others fill its placeholders. */
export interface Cause {
  code: string;
  file: string;
  detail: string;
}

export type Failed = (code: string, file: string, detail: string) => void;

export interface DownloadOptions {
  cache?: RequestCache;
  /** May take a clone of the response, to read as it streams. */
  onResponse?(response: Response): void;
}

/** What download.js hands to start.js. */
export interface Downloads {
  /** Why this browser cannot run the game at all. If there is a reason, nothing was fetched. */
  obstacle?: Cause;
  /** A file that Python is made of. It is fetched once, and counts toward the progress bar. */
  file(name: "wasm"): Promise<WebAssembly.Module>;
  file(name: string): Promise<ArrayBuffer>;
  /** The names that `file` has been given. */
  asked(): string[];
  /** Lets go of the files that `file` holds. */
  forget(): void;
  download(
    name: string,
    onBytes: (count: number) => void,
    options?: DownloadOptions,
  ): Promise<ArrayBuffer>;
  /** The milliseconds since a byte last arrived. */
  quietFor(): number;
  causeOf(error: any): Cause;
}

/** The archives of the game that Python has, and a way to get the others. */
export interface Parts {
  has(name: string): boolean;
  load(name: string): Promise<unknown>;
}

export interface Started {
  python: Python;
  parts: Parts;
  /** Whether it is from a snapshot, which holds every part but the workshop. */
  isRestored: boolean;
}

export type Soon<Value> = Value | Promise<Value>;

export interface BootOptions {
  lockFileContents: Site["lock"];
  stdLibURL?: string;
  /** Start from this. */
  snapshot?: Promise<Uint8Array>;
  /** Start so that a snapshot can be taken, with this in place of the page's globals. */
  globalsForSnapshot?: object;
}

export interface Booted {
  pyodide: import("pyodide").PyodideAPI;
  takeSnapshot(): Blob;
}

export type Boot = (
  engine: {
    wasm: Soon<WebAssembly.Module>;
    loadPyodide: typeof import("pyodide").loadPyodide;
    createPyodideModule(settings: object): Promise<any>;
  },
  options: BootOptions,
) => Promise<Booted>;

export interface Python extends Booted {
  /** Unpacks a part of the game where Python will find it. */
  install(part: ArrayBuffer): void;
}

/** Starts a Python: from a snapshot, or afresh from the standard library. */
export type StartPython = (
  options: Pick<BootOptions, "snapshot" | "globalsForSnapshot"> & { stdlib?: Soon<ArrayBuffer> },
) => Promise<Python>;

/** Begins at once to load Pyodide's own files, which either way of starting needs. */
export type LoadEngine = (
  files: {
    wasm: Soon<WebAssembly.Module>;
    core: Soon<ArrayBuffer>;
    loader: Soon<ArrayBuffer>;
  },
  lock: Site["lock"],
) => StartPython;

/** What the page sends to snapshot-maker.js. */
export interface SnapshotOrder {
  wasm: WebAssembly.Module;
  core: ArrayBuffer;
  loader: ArrayBuffer;
  stdlib: ArrayBuffer;
  parts: ArrayBuffer[];
  lock: Site["lock"];
}

/** What snapshot.js hands to start.js. */
export interface Snapshots {
  /** This release's snapshot, given only once. Its bytes are refused if they are damaged. */
  take(): Promise<{ bytes: Promise<Uint8Array> } | null>;
  discard(): Promise<void>;
  make(file: Downloads["file"]): Promise<void>;
}

/** What archive.js hands to Python. */
export interface Archive {
  database: IDBDatabase;
  table: string;
  /** Carries each tab's changes to the others, as pairs of a key and its text. */
  channel: BroadcastChannel;
  /** All that the table holds. A key that was removed has no text. */
  texts: Map<string, string | undefined>;
  /** The texts that these records hold. */
  unpack(keys: IDBValidKey[], values: unknown[]): Map<string, string>;
  keysFrom(start: string): string[];
}

/** The source of workshop/frame.js and of workshop/worker.js, each with its call. */
export interface SandboxScripts {
  frame: string;
  worker: string;
}

/** All that a bot's Python is made of, as it can fetch nothing. */
export interface Kit {
  files: Record<string, Blob>;
  lock: Site["lock"];
}
