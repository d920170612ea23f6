// A figure: a canvas, its controls and perhaps an editor, with a worker behind them while it is near the window.

/** @import {Input, Request, Show, Size, Status, Verdict} from "#site/types.js" */
import { Controls } from "#site/controls.js";
import { find, make } from "#site/dom.js";
import { Editor } from "#site/editor.js";
import { Painter } from "#site/painter.js";
import { Program } from "#site/program.js";

/** The width that a cell should have, in CSS pixels, where a figure can choose its columns. */
const USUAL_CELL_WIDTH = 10;

/** With fewer columns than this, a page's sentence takes a second row. */
const SENTENCE_COLUMNS = 80;

/** What the header, the title and the controls take of the window's height, in CSS pixels. */
const ROOM_FOR_THE_REST = 270;

/** A worker that has been this long over one frame is in an endless loop, so an edit does not wait for it. */
const PATIENCE_MS = 150;

/** How often the text that stands for the canvas, for a screen reader, is brought up to date. */
const TEXT_EVERY_MS = 250;

const TOO_MUCH = "This was too much for the browser, so the original is running. Is some expression very long?";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Figure {
  /**
   * Called with each verdict, and the code that it is about. The editor may hold another by then.
   * @type {(verdict: Verdict, code: string) => void}
   */
  onVerdict = () => {};

  /** @type {Show} */
  #show;
  /** @type {Size} */
  #size;
  #screen;
  #painter = new Painter();
  #controls = new Controls((input) => this.#inputs.push(input));
  #holdButton = make("button", "hold");
  /** Says why the figure cannot run. While it does, nothing is tried. */
  #trouble = make("p", "failure");

  /** @type {Program | null} */
  #program = null;
  #isHeld = reducedMotion.matches;

  // What the worker has yet to be told.
  #needsOpening = true;
  #needsCode = false;
  #needsPicture = false;
  /** @type {Input[]} */
  #inputs = [];

  /** @type {number | null} When the request that has no answer yet was sent. */
  #askedAt = null;
  /** @type {number | null} The time of the last request, unless the figure has rested since. */
  #lastAt = null;
  #sentCode = "";
  /** @type {string | null} Code that has killed a worker. The original runs in its place until the next edit. */
  #deadlyCode = null;

  #grid = { columns: 0, rows: 0, width: 0 };
  #picture = { cells: new Uint32Array(), columns: 0 };
  #status = "";
  #isIdle = false;
  /** @type {number | undefined} */
  #textTimer;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.#show = JSON.parse(element.dataset.show ?? "");
    this.#size = JSON.parse(element.dataset.size ?? "");
    this.#screen = find(element, ".screen", HTMLElement);
    const editor = document.getElementById(element.dataset.editor ?? "");
    this.editor = editor && new Editor(editor);
    if (this.editor) {
      this.editor.onChange = () => {
        this.#needsCode = true;
        this.#deadlyCode = null;
        this.#trouble.remove();
      };
    }
    element.append(this.#controls.element);
    element.addEventListener("click", (event) => {
      const isByPointer = event.detail > 0 && event.target instanceof Element && event.target.closest("button");
      if (isByPointer) this.#screen.focus({ preventScroll: true }); // or Space would press that button again
    });
    this.#holdButton.addEventListener("click", () => {
      this.#isHeld = !this.#isHeld;
      this.#needsOpening = true;
    });
    new ResizeObserver(([entry]) => this.#fit(entry.contentRect.width)).observe(this.#screen);
  }

  /** Whether it has ever had a picture. */
  get hasStarted() {
    return this.#picture.cells.length > 0;
  }

  /** @param {number} part of a lesson, from 0 */
  showPart(part) {
    this.#needsOpening ||= part !== this.#show.part;
    this.#show.part = part;
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    this.#controls.takeKey(event);
  }

  /** Paints again, after a change of theme. */
  repaint() {
    const { cells, columns } = this.#picture;
    if (cells.length === 0 || this.#grid.width === 0) return;
    this.#painter.paint(cells, columns, this.#grid.width, document.documentElement.dataset.theme === "dark");
    this.#textTimer ??= setTimeout(() => {
      this.#textTimer = undefined;
      find(this.#screen, "pre", HTMLElement).textContent = this.#painter.text();
    }, TEXT_EVERY_MS);
    if (!this.#painter.canvas.isConnected) {
      this.#painter.canvas.append(find(this.#screen, "pre", HTMLElement));
      this.#screen.append(this.#painter.canvas);
    }
  }

  /** Gives up the worker. The next frame starts another. */
  stop() {
    this.#program?.end();
    this.#program = null;
    this.#askedAt = null;
    this.#needsOpening = true;
    this.#trouble.remove();
  }

  /**
   * Runs a frame of the browser's. A figure that is not in view only gets ready.
   * @param {number} now
   * @param {boolean} isInView
   */
  frame(now, isInView) {
    if (this.#trouble.isConnected) return;
    if (this.#askedAt !== null) {
      const isStuck = this.#sentCode !== (this.editor?.original ?? "") && now - this.#askedAt > PATIENCE_MS;
      if (!(this.#needsCode && isStuck)) return;
      this.stop();
    }
    const hasNews = this.#needsOpening || this.#needsCode || this.#needsPicture || this.#inputs.length > 0;
    if (this.#grid.width === 0 || (!hasNews && (this.#isIdle || !isInView))) {
      this.#lastAt = null;
      return;
    }
    this.#program ??= new Program();
    void this.#play(this.#program, this.#takeRequest(now));
  }

  /** @param {number} width */
  #fit(width) {
    if (width === this.#grid.width) return; // a phone's keyboard changes only the height
    const { leastColumns, mostColumns, leastRows, mostRows } = this.#size;
    const columns = clamp(Math.floor(width / USUAL_CELL_WIDTH), leastColumns, mostColumns);
    const cellHeight = (2 * width) / columns;
    const forWrapping = columns < SENTENCE_COLUMNS ? 1 : 0;
    const rows = clamp(Math.floor((innerHeight - ROOM_FOR_THE_REST) / cellHeight), leastRows, mostRows) + forWrapping;
    this.#grid = { columns, rows, width };
    this.#screen.style.aspectRatio = width > 0 ? `${columns} / ${2 * rows}` : "";
    this.#needsPicture = true;
    this.repaint();
  }

  /**
   * @param {number} now
   * @returns {Request}
   */
  #takeRequest(now) {
    const { columns, rows } = this.#grid;
    /** @type {Request} */
    const request = { inputs: this.#inputs, columns, rows, elapsedMs: now - (this.#lastAt ?? now) };
    const original = this.editor?.original ?? "";
    if (this.#needsOpening) {
      request.open = { show: this.#show, code: original, standsStill: this.#isHeld };
      request.elapsedMs = 0;
    }
    if (this.editor && (this.#needsOpening || this.#needsCode)) {
      this.#sentCode = this.#deadlyCode === null ? this.editor.code : original;
      request.code = this.#sentCode;
      this.#status = ""; // so that the next is shown, even if it is the same
    }
    this.#inputs = [];
    this.#needsOpening = false;
    this.#needsCode = false;
    this.#needsPicture = false;
    this.#askedAt = now;
    this.#lastAt = request.open ? null : now; // the time that it takes to start is no stall
    return request;
  }

  /**
   * @param {Program} program
   * @param {Request} request
   */
  async #play(program, request) {
    const answer = await program.ask("fixstepPlay", request).catch((/** @type {Error} */ error) => error);
    if (program !== this.#program) return;
    if (answer instanceof Error) {
      this.#recover(answer);
      return;
    }
    this.#askedAt = null;
    if (answer.data.length > 0) {
      this.#picture = { cells: new Uint32Array(answer.data.buffer), columns: request.columns };
      this.repaint();
    }
    if (answer.status !== this.#status) {
      this.#status = answer.status;
      this.#showStatus(JSON.parse(answer.status));
    }
  }

  /**
   * Has the next frame start again with the original code, unless that is what died.
   * @param {Error} error
   */
  #recover(error) {
    this.stop();
    if (this.editor && this.#sentCode !== this.editor.original) {
      this.#deadlyCode = this.#sentCode;
      return;
    }
    this.#trouble.textContent = `This picture has stopped: ${error.message}`;
    this.element.append(this.#trouble);
  }

  /** @param {Status} status */
  #showStatus(status) {
    this.#isIdle = status.isIdle;
    this.#controls.show(status);
    if (this.#deadlyCode === null) {
      this.editor?.mark(status.failure, status.nextLine);
      this.onVerdict(status.verdict, this.#sentCode);
    } else {
      this.editor?.mark({ line: 0, words: TOO_MUCH }, 0);
      this.onVerdict("not solved", this.#deadlyCode);
    }
    if (status.isAtMenu) location.hash = "learn";
    if (this.#show.moment) {
      this.#isHeld = status.isHeld;
      this.#holdButton.textContent = status.isHeld ? "▸ Play" : "As in the text";
      this.#holdButton.title = status.isHeld ? "" : "Stand still, at the moment that the text describes";
      if (!this.#holdButton.isConnected) this.#controls.element.prepend(this.#holdButton);
    }
  }
}
