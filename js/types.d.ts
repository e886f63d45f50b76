// What the build gives each script. py/sitebuild/page.py and site.py write these values.

/** Everything that the page's scripts know about the site. */
export interface Site {
  isSingleFile: boolean;
  files: Record<string, { path: string; size: number; type: string; isGzipped: boolean }>;
  /** Pyodide's lock file, with no packages. */
  lock: import("pyodide").Lockfile;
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

/** What the service worker keeps. */
export interface Release {
  version: string;
  /** Text that is in every version of the page. */
  mark: string;
  /** An integrity hash for each file's path. */
  hashes: Record<string, string>;
  /** The paths that are kept at once, rather than on first use. */
  essential: string[];
  /** The paths of the coach's networks, each of which is kept once it has been used. */
  onFirstUse: string[];
}

/** `code` is the key of a message, and the others fill its placeholders. */
export interface LoadError extends Error {
  code: string;
  file: string;
  detail: string;
}

export type Chunks = Uint8Array<ArrayBuffer>[];

export interface DownloadOptions {
  cache?: RequestCache;
  /** May take a clone of the response, to read as it streams. */
  onResponse?(response: Response): void;
}

/** What download.js hands to start.js. */
export interface Downloads {
  /** Why this browser cannot run the game at all. If there is a reason, nothing was fetched. */
  obstacle?: LoadError;
  /** The files that Python needs, all under way. */
  runtime?: {
    wasm: Promise<WebAssembly.Module>;
    stdlib: Promise<Chunks>;
    core: Promise<Chunks>;
    loader: Promise<Chunks>;
    app: Promise<Chunks>;
  };
  download(
    name: string,
    onBytes: (count: number) => void,
    options?: DownloadOptions,
  ): Promise<Chunks>;
  isLoadError(error: unknown): error is LoadError;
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
