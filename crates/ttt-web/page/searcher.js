// One worker, and the job that it should be running.
//
// A busy worker hears no message, and shared memory would need special headers. But it can read a blob
// without waiting. So each job gets the address of one as its ticket, and is stopped by revoking that.

const MOST_FAILURES = 3;
/** A worker that has not stopped by then is ended, and its tables are lost. */
const MILLISECONDS_TO_STOP = 500;

/**
 * @typedef {object} Listener
 * @property {(answer: string) => void} answer
 * @property {(hasGivenUp: boolean) => void} failed
 */

export class Searcher {
  #module;
  #listener;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} */
  #job;
  #isAnswered = false;
  /** What the worker is doing. @type {{ ticket?: string, deadline?: ReturnType<typeof setTimeout> } | undefined} */
  #run;
  #canReadTickets = true;
  #failures = 0;

  /**
   * @param {WebAssembly.Module} module
   * @param {Listener} listener
   */
  constructor(module, listener) {
    this.#module = module;
    this.#listener = listener;
  }

  /** @param {string | undefined} job */
  follow(job) {
    if (job === this.#job) return;
    this.#job = job;
    this.#isAnswered = false;
    this.#failures = 0;
    if (!this.#run) return this.start();
    if (this.#run.ticket) URL.revokeObjectURL(this.#run.ticket);
    const replace = () => {
      this.end();
      this.start();
    };
    this.#run.deadline ??= setTimeout(replace, this.#run.ticket ? MILLISECONDS_TO_STOP : 0);
  }

  /** Starts the job, unless it is under way or done. */
  start() {
    if (!this.#job || this.#isAnswered || this.#run) return;
    const ticket = this.#canReadTickets ? URL.createObjectURL(new Blob([" "])) : undefined;
    this.#run = { ticket };
    this.#worker ??= this.#hire();
    this.#worker.postMessage({ module: this.#module, job: this.#job, ticket });
  }

  end() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finishRun();
  }

  #finishRun() {
    clearTimeout(this.#run?.deadline);
    if (this.#run?.ticket) URL.revokeObjectURL(this.#run.ticket);
    this.#run = undefined;
  }

  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = worker.onmessageerror = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#recover();
    };
    return worker;
  }

  /** @param {string | { last: string, wasStopped: boolean }} data */
  #hear(data) {
    const isWanted = this.#run?.deadline === undefined;
    if (typeof data === "string") return void (isWanted && this.#listener.answer(data));
    this.#finishRun();
    // A host's policy may keep a worker from reading blobs, and a move cut short would be a weak one.
    if (isWanted && data.wasStopped) this.#canReadTickets = false;
    if (!isWanted || data.wasStopped) return this.start();
    this.#isAnswered = true;
    this.#listener.answer(data.last);
  }

  #recover() {
    this.end();
    this.#failures += 1;
    this.#listener.failed(this.#failures >= MOST_FAILURES);
    if (this.#failures < MOST_FAILURES) this.start();
  }
}
