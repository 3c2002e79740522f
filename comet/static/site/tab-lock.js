// Tabs take turns with the storage. Plain http has no locks, and there the later write wins.
//
// A tab sees another's write only after a moment. So each write is numbered, the writer holds a lock
// named after that number for a while, and the next in turn waits until its storage shows the number.
//
// A browser may freeze a tab in the middle of its turn, so no tab waits long. The frozen tab finds
// out when it wakes, and does its action again: see session.js.

import { read, write } from "../table/storage.js";

const LOCK = "comet-cards turn";
const WROTE = "comet-cards wrote ";
const PATIENCE_MS = 1000;
const LONGEST_WAIT_MS = 2000;

const pause = (ms) => new Promise((done) => setTimeout(done, ms));
const writesSeen = () => Number(read("writes")) || 0;

async function writesMade() {
  const { held, pending } = await navigator.locks.query();
  const names = [...held, ...pending].map(({ name }) => name).filter((name) => name.startsWith(WROTE));
  return Math.max(0, ...names.map((name) => Number(name.slice(WROTE.length))));
}

async function take(work) {
  const made = await writesMade();
  const end = Date.now() + PATIENCE_MS;
  while (writesSeen() < made && Date.now() < end) await pause(5);
  if (!(await work())) return;
  const number = writesSeen() + 1;
  if (write("writes", String(number))) navigator.locks.request(WROTE + number, () => pause(PATIENCE_MS));
}

// `work` promises whether it wrote anything.
export async function inTurn(work) {
  const allowed = await navigator.locks?.query().catch(() => {}); // not where storage is blocked
  if (!allowed) return work();
  let turn;
  const request = (options) => navigator.locks.request(LOCK, options, () => (turn = take(work))).catch(() => {});
  await request({ signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
  if (!turn) await request({ steal: true });
  return turn; // a request also fails when its lock is stolen, but the work goes on
}
