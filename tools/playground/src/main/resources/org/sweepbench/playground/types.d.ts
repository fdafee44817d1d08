/** Stage.java. A method that can refuse returns why, or else an empty string. */
interface Stage {
  allStrategies(): string[];
  presetGroups(): string[];
  presetTitles(): string[];
  openPreset(index: number): string;
  openLink(link: string): string;
  openPaste(text: string): string;
  resize(rows: number, cols: number): string;
  openEmpty(rows: number, cols: number): string;
  click(row: number, col: number): string;
  setMine(row: number, col: number, mine: boolean): string;
  race(strategies: string[]): string;
  warning(): string;
  link(step: number, speed: number): string;
  clickKey(): string;
  hasBoardOf(link: string): boolean;
  strategies(): string[];
  cols(): number;
  cells(): Int32Array;
  clicked(): number;
  step(): number;
  speed(): number;
  record(strategy: string): Recording;
}

/** Recording.java */
interface Recording {
  idea(): string;
  frontierName(): string;
  lastStep(): number;
  overflowed(): boolean;
  visitingOrder(): Int32Array;
  frontierSizes(): Int32Array;
  marks(step: number): Int32Array;
  sets(step: number): Int32Array;
  calls(step: number): Int32Array;
  counts(step: number): Int32Array;
  waiting(step: number, limit: number): string[];
  sentence(step: number): string;
  hooks(step: number): string[];
}

declare function openStage(): Stage;

interface Field {
  rows: number;
  cols: number;
  cells: Int32Array;
  clicked: number;
}

/** Listing.java */
interface Listing {
  name: string;
  lines: (string | null)[];
  hooks: Record<string, number>;
}

/** The lines that do a step's work. */
interface Place {
  file: Listing;
  lines: number[];
}

/** What runs in a lane. */
interface Runner {
  name: string;
  recording: Recording;
  /** of the third and fourth counters */
  counterNames: string[];
  plotName: string;
  /** what went wrong, in a word or two, or nothing */
  failure: string;
  /** more about that, for the top of the page */
  remark: string;
  place(step: number): Place;
}

/** Replay.java */
interface Replay {
  steps: [file: number, line: number, depth: number, libraryCall: string, cells: number[], values: string[]][];
  fault: string;
  note: string;
  firstWrongStep: number;
  shouldHold: string;
  wrong: number[];
  missed: number[];
  unseen: number[];
}

/** SolutionLane.java */
interface SolutionData {
  name: string;
  verdict: string;
  opened: string;
  files: Listing[];
  replays: Record<string, Replay | undefined>;
}

/** A board that the page has shown, and the choice of the menu that it stood under. */
interface Visit {
  choice: string;
  title: string;
  link: string;
}

/** A table of the published run: each row is a strategy's name, and then its figures. */
interface Figures {
  caption: string;
  header: string[];
  rows: string[][];
}

/** What the tool hands to the page. */
interface PageData {
  link: string;
  boards: { title: string; link: string }[];
  sources: Record<string, Listing>;
  sharedSources: Listing[];
  solutions: SolutionData[];
  recordedPresets: number[];
  figures: Figures;
}
