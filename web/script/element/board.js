// The <permuzzle-board> element: attributes, life cycle and events. The game is web/element.

import { EmbeddedGame, errorText, misspellingText, needsGroups, noCodeText } from "generated/app.js";

import { BoardFrame } from "./frame.js";
import { BoardLanguage } from "./language.js";
import { proseLinkOf } from "./links.js";
import { sources, startBoards, started, startGroups, startTopics } from "./loading.js";
import { StepList } from "./steps.js";
import { inSpareTime, watchViewport } from "./viewport.js";

/** @import { ListedStep } from "./steps.js" */

const GAME_ATTRIBUTES = [
  ...["puzzle", "position", "goal", "only", "moves", "at", "order", "letters", "solution", "from", "turn", "disk"],
  ...["labels", "blocks", "highlight", "layout", "name"],
  ...["explore", "numbers", "swaps", "items", "check", "memory", "sequence", "pancakes", "factor"],
];
const ATTRIBUTES = [...GAME_ATTRIBUTES, "controls", "theme", "autoplay", "sound", "lang"];

/** In pixels. The page's own rem may be anything. */
const REM = 16;
/** The widths in rem that a board asks for, where its box shrinks to fit: at most, and at least for its controls. */
const WIDEST = 40;
/** @type {Map<string | undefined, number>} */
const LEAST_WIDTHS = new Map(Object.entries({ none: 10, board: 10, basic: 20, player: 20 }));

/** A server that renders a page has no elements, but must be able to import this. */
const BaseElement = globalThis.HTMLElement ?? Object;

/** @implements {PermuzzleBoardApi} */
export class PermuzzleBoard extends BaseElement {
  static observedAttributes = ATTRIBUTES;
  /** The loaders of later files, which web/package/index.js replaces. */
  static sources = sources;
  /** @type {Set<PermuzzleBoard>} */
  static #connected = new Set();

  #frame = new BoardFrame(this);
  #language = new BoardLanguage(this);
  #steps = new StepList(this);
  #stepObserver = new MutationObserver(() => this.#update());
  /** @type {EmbeddedGame | undefined} */
  #game;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** Settles when the game has the solution that it was to come with. */
  #whole = Promise.resolve();
  /** @type {(next: Promise<void>) => void} */
  #resolveWhole = () => {};
  #stopWatching = () => {};
  #isInView = false;
  #isGameStale = true;
  #isViewStale = true;
  #awaitsAutoplay = false;
  #awaitsSpareTime = false;
  /** The steps that the game was loaded with, as text. */
  #loadedSteps = "";
  /** @type {number | undefined} */
  #step;
  /** What is wrong with the game's attributes, if anything. */
  #fault = "";

  /** @returns {void} */
  static define() {
    customElements.define("permuzzle-board", PermuzzleBoard);
    // Before the page's own listeners, which may take any link to "#…" for theirs.
    document.addEventListener("click", PermuzzleBoard.#onPageClick, { capture: true });
    addEventListener("beforeprint", () => PermuzzleBoard.#connected.forEach((board) => board.#print()));
    addEventListener("afterprint", () => PermuzzleBoard.#connected.forEach((board) => board.#endPrinting()));
  }

  /**
   * @param {MouseEvent} click
   * @returns {void}
   */
  static #onPageClick(click) {
    const link = proseLinkOf(click);
    if (!(link?.target instanceof PermuzzleBoard)) return;
    click.preventDefault();
    link.target.scrollIntoView({ block: "nearest" });
    link.target.#follow(link.kind, link.value);
  }

  constructor() {
    super();
    this.addEventListener("click", (click) => {
      const number = this.#steps.chosenBy(click);
      if (number) this.#follow("step", String(number));
    });
  }

  /** @returns {void} */
  connectedCallback() {
    PermuzzleBoard.#connected.add(this);
    const onView = (/** @type {boolean} */ isInView) => {
      this.#isInView = isInView;
      this.#update();
    };
    this.#stopWatching = watchViewport(this, () => this.#start().catch(() => {}), onView);
    this.#stepObserver.observe(this, { childList: true, subtree: true, attributeFilter: ["data-moves", "data-highlight"] });
    this.#updateSoon();
  }

  /** @returns {void} */
  disconnectedCallback() {
    PermuzzleBoard.#connected.delete(this);
    this.#stopWatching();
    this.#stepObserver.disconnect();
    this.#isInView = false;
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#game?.hide();
      this.#isViewStale = true;
    });
  }

  /**
   * @param {string} name
   * @returns {void}
   */
  attributeChangedCallback(name) {
    // A mistake has to be worded again in a new language.
    this.#isGameStale ||= GAME_ATTRIBUTES.includes(name) || (name === "lang" && Boolean(this.#fault));
    if (GAME_ATTRIBUTES.includes(name) || name === "lang") this.#ready = undefined;
    this.#awaitsAutoplay ||= name === "autoplay";
    this.#isViewStale = true;
    this.#updateSoon();
  }

  /** @returns {Promise<void>} */
  get ready() {
    return (this.#ready ??= this.#start()
      .then(() => this.#whole)
      .then(() => new Promise((drawn) => setTimeout(drawn))));
  }

  /** @returns {number[] | null} */
  get currentPosition() {
    const game = this.#current();
    return game && !this.#fault ? Array.from(game.position()) : null;
  }

  /**
   * @param {string} moves
   * @returns {void}
   */
  play(moves) {
    this.#command((game) => game.play(String(moves)));
  }

  /** @returns {void} */
  reset() {
    this.#command((game) => game.reset());
  }

  /**
   * @param {PermuzzleSolveOptions} [options]
   * @returns {Promise<PermuzzleAnswer>}
   */
  async solve({ solver = "fast", seconds } = {}) {
    if (!this.#current()) await this.#start();
    const game = this.#current();
    if (!game || this.#fault) return { status: "error", reason: this.#fault };
    return new Promise((resolve) => game.solve(String(solver), seconds, resolve));
  }

  /** @returns {boolean} */
  get #hasTopic() {
    return Boolean(this.getAttribute("explore")?.trim());
  }

  /** @returns {boolean} whether the board needs the group theory, which only the started wasm can tell */
  get #hasGroup() {
    return needsGroups(this.getAttribute("puzzle") ?? "", this.getAttribute("only") ?? "");
  }

  /** @returns {boolean} whether the code and the words that this board needs have come */
  get #canShow() {
    const hasCode = started.core && (started.topics || !this.#hasTopic) && (started.groups || !this.#hasGroup);
    return hasCode && Boolean(this.#language.loaded);
  }

  /** @returns {Promise<void>} once the game is loaded, or the reason that it cannot be is shown */
  async #start() {
    try {
      await Promise.all([startBoards(), this.#language.load()]);
    } catch (why) {
      this.#frame.giveUp();
      throw new Error(`Permuzzle cannot start here: ${why}`, { cause: why });
    }
    try {
      await Promise.all([this.#hasTopic && startTopics(this.#word("explore", "")), this.#hasGroup && startGroups()]);
    } catch (why) {
      const language = this.#language.shown.code;
      this.#language.mark(this.#frame);
      this.#fault = noCodeText(language, messageOf(why));
      this.#frame.showFault(errorText(language, this.#fault), this.#word("theme", "auto"));
    }
    this.#current();
  }

  /**
   * Runs a command on the game. Before the wasm has started, commands wait for it in order.
   * @param {(game: EmbeddedGame) => void} command
   * @returns {void}
   */
  #command(command) {
    const game = this.#current();
    if (this.#fault) throw new Error(this.#fault);
    if (game) command(game);
    else this.#start().then(() => this.#command(command));
  }

  /**
   * Shows the board for paper, whether or not it has been near the screen.
   * @returns {void}
   */
  #print() {
    const game = this.#current();
    if (!game || this.#frame.isFaulty) return;
    this.#frame.showPaper(game.paper());
    this.#steps.show("strip");
  }

  /** @returns {void} */
  #endPrinting() {
    this.#frame.removePaper();
    this.#isViewStale = true;
    this.#update();
  }

  /**
   * @param {string} kind
   * @param {string} value
   * @returns {Promise<void>}
   */
  async #follow(kind, value) {
    await this.ready;
    this.#frame.warn(faultOf(() => this.#fault || this.#current()?.follow(kind, value)));
  }

  /** @returns {EmbeddedGame | undefined} up to date with the attributes, if all that it needs has come */
  #current() {
    if (!this.#canShow) return undefined;
    this.#game ??= PermuzzleBoard.#newGame(new WeakRef(this));
    this.#update();
    return this.#game;
  }

  /**
   * Makes the game. The wasm keeps its callbacks alive, so they must not keep the element alive.
   * @param {WeakRef<PermuzzleBoard>} element
   * @returns {EmbeddedGame}
   */
  static #newGame(element) {
    return new EmbeddedGame(
      (/** @type {string} */ type, /** @type {object} */ detail) => element.deref()?.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      (/** @type {number | undefined} */ step) => {
        const board = element.deref();
        if (board) board.#markStep(step);
      },
    );
  }

  /**
   * @param {number | undefined} step
   * @returns {void}
   */
  #markStep(step) {
    this.#step = step;
    this.#frame.say(this.#steps.mark(step));
  }

  /**
   * Updates the board soon, so that attributes that are set together take effect together.
   * @returns {void}
   */
  #updateSoon() {
    if (this.#game) {
      queueMicrotask(() => this.#current() ?? this.#start());
    } else if (!this.#awaitsSpareTime) {
      this.#awaitsSpareTime = true;
      inSpareTime(() => this.#prepareForPaper());
    }
  }

  /**
   * Gets all that takes time for a board that is still far from view, since a browser prints at
   * once: its downloads, and any solution or topic.
   * @returns {Promise<unknown>}
   */
  async #prepareForPaper() {
    this.#awaitsSpareTime = false;
    if (!this.isConnected || this.#game || this.#fault) return undefined;
    const hasSearch = this.hasAttribute("solution") && !this.hasAttribute("from");
    if (hasSearch || this.#hasTopic) return this.#start();
    await Promise.all([startBoards(), this.#language.load()]);
    return this.#hasGroup ? this.#start() : undefined;
  }

  /** @returns {void} */
  #update() {
    const game = this.#game;
    if (!game || !this.#canShow) return;
    game.setLanguage(this.#language.shown.code);
    const steps = this.#steps.read();
    // Typesetting changes the captions, but not the game.
    if (this.#isGameStale || JSON.stringify(steps) !== this.#loadedSteps) this.#load(game, steps);
    if (this.#isViewStale && this.isConnected) this.#draw(game);
    if (this.#awaitsAutoplay && this.#isInView && !this.#fault) {
      this.#awaitsAutoplay = false;
      if (this.hasAttribute("autoplay")) this.#whole.then(() => game.replay());
    }
  }

  /**
   * @param {EmbeddedGame} game
   * @param {ListedStep[]} steps
   * @returns {void}
   */
  #load(game, steps) {
    this.#isGameStale = false;
    this.#isViewStale = true;
    this.#awaitsAutoplay = true;
    this.#loadedSteps = JSON.stringify(steps);
    // Whoever waited for the last game now waits for this one.
    const resolveLast = this.#resolveWhole;
    const { promise, resolve } = deferred();
    this.#whole = promise;
    this.#resolveWhole = resolve;
    resolveLast(promise);
    this.#fault = faultOf(() => {
      const note = game.load((/** @type {string} */ name) => this.getAttribute(name) ?? "", steps, resolve);
      // The note is for the author, so readers do not see it.
      if (note) console.info(note, this);
    });
    if (this.#fault) resolve();
  }

  /**
   * @param {string} name
   * @param {string} usual
   * @returns {string} an attribute whose value is one of a few words
   */
  #word(name, usual) {
    return this.getAttribute(name)?.trim().toLowerCase() || usual;
  }

  /**
   * @param {EmbeddedGame} game
   * @returns {void}
   */
  #draw(game) {
    this.#isViewStale = false;
    const language = this.#language.shown.code;
    this.#language.mark(this.#frame);
    const theme = this.#word("theme", "auto");
    const fault = this.#fault || faultOf(() => this.#show(game, theme));
    if (fault) {
      game.hide();
      this.#steps.show(undefined);
      this.#frame.showFault(errorText(language, fault), theme);
    }
    const unknown = this.getAttributeNames().filter((name) => !ATTRIBUTES.includes(name));
    const known = ATTRIBUTES.join(" ");
    const misspelt = unknown.flatMap((name) => misspellingText(language, name, known) ?? []);
    this.#frame.warn([...misspelt, this.#language.warning].join(" ").trim());
  }

  /**
   * @param {EmbeddedGame} game
   * @param {string} theme
   * @returns {void}
   */
  #show(game, theme) {
    const view = /** @type {HTMLElement} */ (game.show(this.#word("controls", "full"), theme, this.hasAttribute("sound")));
    const [wide, narrow, tallest] = game.shapes();
    view.style.setProperty("--wide-shape", String(wide));
    view.style.setProperty("--narrow-shape", String(narrow));
    view.style.setProperty("--own-height", `${REM * tallest}px`);
    const least = (!this.#hasTopic && LEAST_WIDTHS.get(view.dataset.controls)) || WIDEST;
    this.#frame.askForWidth(REM * Math.min(WIDEST, Math.max(least, wide * Math.min(tallest, 22))));
    this.#frame.showGame(view, this.#hasTopic ? started.topicStyles : "", theme);
    this.#steps.show(view.dataset.controls === "strip" ? "strip" : "steps");
    this.#steps.mark(this.#step);
  }
}

/** @returns {{ promise: Promise<void>, resolve: (next?: Promise<void>) => void }} */
function deferred() {
  /** @type {(next?: Promise<void>) => void} */
  let resolve = () => {};
  /** @type {Promise<void>} */
  const promise = new Promise((resolver) => (resolve = resolver));
  return { promise, resolve };
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {() => unknown} attempt
 * @returns {string} why it failed, or nothing
 */
function faultOf(attempt) {
  try {
    attempt();
    return "";
  } catch (error) {
    return messageOf(error);
  }
}
