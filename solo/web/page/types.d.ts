// The shapes that solo/web/engine sends, and that solo/web/publishing.py writes.

interface Manifest {
  adventures: { id: string; title: string; rules: { id: string; title: string; about: string }[] }[];
  files: [string, number][];
  parts: number;
  worker: string;
}

interface Die {
  face: number | null; // null while it is still to be thrown
  sides: number | string | null;
  kept?: boolean;
}
type Run = Die | { text: string; subjects?: string[] };
type Rows = [string, string][];

interface Passage {
  type: string;
  style: string;
  lines?: Run[][];
  about?: string;
  title?: string;
  rows?: Rows;
  reading?: string;
  outcome?: string;
}

interface Entry {
  id: string;
  label: string;
  detail?: string;
  reason?: string;
  chance?: number;
  tags?: string[];
  entries?: Entry[];
  back?: boolean;
}

interface Push {
  dice: Die[];
  kept: number;
  thrown: number;
  risk: { label: string; outcome: string; percent: number }[];
}

interface Question {
  kind: string;
  line: Run[];
  count: number;
  free_text: boolean;
  entries: Entry[];
  wanted?: number[];
  push?: Push;
}

interface Chart {
  places: { name: string; here: boolean; subject: string }[];
  ways: [number, number][];
  exits: { name: string; subject: string; visited: boolean }[];
}

interface View {
  turn: number;
  story?: { turn: number; passages: Passage[] }[];
  earlier?: boolean;
  typed?: string[];
  passages: Passage[];
  question: Question;
  subjects: string[];
  phrases: string[];
  leads: string[];
  map: Chart;
  redraw: boolean;
  redo: boolean;
  real_dice: boolean;
}

interface Track {
  name: string;
  value: number;
  max: number | null;
  boxes?: Record<string, boolean>;
}

interface Being {
  id: string;
  name: string;
  left: number | null;
  toughness: number | null;
  harm: string | number;
  armour: number;
  tags: string[];
  trouble: string;
}

interface Follower extends Being {
  loyalty: number;
  cost: string;
  instinct: string;
  paid: boolean;
}

interface Hero {
  name: string;
  stats: Record<string, number>;
  armour: number;
  tracks: Record<string, Track>;
  traits: string[];
  debilities: { name: string; rule: string }[];
  items: { id: string; name: string; tags: string[] }[];
  forward: string[];
}

interface Clock {
  id: string;
  name: string;
  clock: number;
  steps: number;
  agenda?: string;
}

interface Sheet {
  scene: { title: string } | null;
  hero: Hero | null;
  followers: Follower[];
  foes: Being[];
  people: Being[];
  dangers: { id: string; name: string }[];
  threats: Clock[];
  schemes: Clock[];
  facts: { text: string }[];
  counters: { name: string; value: number }[];
  quests: { id: string; text: string; progress: number; steps: number }[];
  world: { id: string; kind: string; name: string; note: string; state: string; where: string }[];
}

interface Legend {
  rules: string;
  stats: Record<string, string>;
  traits: Record<string, { name: string; rules: string }>;
  tracks: Record<string, { show: string; prefix: string }>;
  loyalty: number;
  commands: { name: string; usage: string; doc: string }[];
}

interface Cover {
  adventure: string;
  rules: string;
  seed: string;
  began_as: string;
  title: string;
  hero: string;
  scene: string;
  ended: boolean;
}

interface Stored extends Cover {
  key: string;
  revision: string;
  played: number;
}

interface TextFile {
  name: string;
  text: string;
}

type Bytes = Uint8Array<ArrayBuffer>;
type Answer = { say: string } | { choose: string[] } | { command: string };

interface Reply {
  sheet: Sheet;
  view: View;
  game: Cover;
  error?: string;
  legend?: Legend;
  files?: TextFile[];
  open?: string;
  pushed?: boolean;
  save?: Bytes;
  settings?: Bytes;
}
