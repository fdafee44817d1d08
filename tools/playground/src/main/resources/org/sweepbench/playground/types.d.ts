/** Stage.java. A method that can refuse returns why, or else an empty string. */
interface Stage {
  allStrategies(): string[];
  presetGroups(): string[];
  presetTitles(): string[];
  openPreset(index: number): string;
  openLink(link: string): string;
  openPaste(text: string): string;
  openEmpty(rows: number, cols: number): string;
  click(row: number, col: number): string;
  setMine(row: number, col: number, mine: boolean): string;
  race(strategies: string[]): string;
  warning(): string;
  link(step: number, speed: number): string;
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
  hook(step: number): string;
}

declare function openStage(): Stage;

interface Field {
  rows: number;
  cols: number;
  cells: Int32Array;
  clicked: number;
}

interface SourceFile {
  name: string;
  text: string;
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
  boardName: string;
  sources: Record<string, SourceFile>;
  sharedSources: SourceFile[];
  figures: Figures;
}
