/** Stage.java. A method that can refuse returns why, or else an empty string. */
interface Stage {
  allLanes(): string[];
  classics(): string[];
  presetGroups(): string[];
  presetTitles(): string[];
  presetStrategies(index: number): string[];
  openPreset(index: number): string;
  openLink(link: string): string;
  openBoardOf(link: string): string;
  isLink(text: string): boolean;
  openPaste(text: string, chosen: string[]): string;
  resize(rows: number, cols: number): string;
  openEmpty(rows: number, cols: number): string;
  click(row: number, col: number): string;
  setObstacle(row: number, col: number, laid: boolean): string;
  race(lanes: string[]): string;
  raceBesideSolutions(strategies: string[]): string;
  predict(): string;
  watch(): string;
  sheet(): string;
  openSheet(sheet: string): string;
  predicting(): boolean;
  answers(): Int32Array;
  quiz(): Quiz;
  examiner(): Examiner;
  warning(): string;
  pasteChoices(): string[];
  link(step: number, speed: number): string;
  homeworkLink(): string;
  clickKey(): string;
  hasBoardOf(link: string): boolean;
  lanes(): string[];
  hasWalls(): boolean;
  cols(): number;
  cells(): Int32Array;
  clicked(): number;
  step(): number;
  speed(): number;
  record(strategy: string): Recording;
}

/** Trace.java, or the replay of a solution. */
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
  lines(step: number): string[];
  arrows(step: number): Int32Array;
  firstTiledStep(): number;
}

/** Quiz.java */
interface Quiz {
  strategy(): string;
  from(): number;
  questions(): number;
}

/** Examiner.java */
interface Examiner {
  questions(): number;
  trace(): Recording;
  rule(): string;
  neighbourOrder(): Int32Array;
  shownStep(answered: number): number;
  turns(answered: number): Int32Array;
  question(question: number): string;
  answer(question: number): number;
  verdict(question: number, pressed: number): string;
}

declare function openStage(solutions: number): Stage;

interface Field {
  rows: number;
  cols: number;
  cells: Int32Array;
  clicked: number;
  /** whether it is a map of walls, and no game */
  walls: boolean;
}

/** What a lane's board shows at a step. */
interface Picture {
  marks: Int32Array;
  sets: Int32Array;
  calls: Int32Array;
  arrows: Int32Array;
  tiled: boolean;
  /** from 0 to 1: how late a cell was reached */
  progress(cell: number): number;
}

/** A button in a notice. */
interface Offer {
  label: string;
  take(): void;
}

/** A step that is worth a jump. */
interface Landmark {
  label: string;
  step: number;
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
  landmarks: Landmark[];
  /** the step that best shows what is wrong */
  faultStep: number;
  /** at least one, the step's own first */
  places(step: number): Place[];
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
  gap: { cell: number; from: number } | null;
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

/** The choice of the menu that a board stands under. */
interface Origin {
  choice: string;
  title: string;
  /** by the user, and not by a preset */
  lanesChosen: boolean;
}

/** A board that the page has shown. */
interface Visit extends Origin {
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
  lanesChosen: boolean;
  boards: { title: string; link: string; failing: string }[];
  sources: Record<string, Listing>;
  sharedSources: Listing[];
  solutions: SolutionData[];
  recordedPresets: number[];
  figures: Figures;
}
