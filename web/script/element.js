/* global loadWasm */
// The <permuzzle-board> element: attributes, life cycle and events. The game is web/element.

const GAME_ATTRIBUTES = ["puzzle", "position", "goal", "moves", "at", "order", "letters", "solution", "from", "turn", "disk"];
const THEMES = ["auto", "light", "dark"];
const scriptAddress = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src;

/** @type {Promise<void> | undefined} */
let starting;
let isStarted = false;
/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * Starts the one module that every board shares.
 * @returns {Promise<void>}
 */
function startModule() {
  return (starting ??= instantiate());
}

/** @returns {Promise<void>} */
async function instantiate() {
  await wasm_bindgen({ module_or_path: loadWasm() });
  wasm_bindgen.setSolverAddress(new URL(SOLVER, scriptAddress || document.baseURI).href);
  isStarted = true;
}

/**
 * @param {string} tag
 * @param {string} className
 * @returns {HTMLElement}
 */
function create(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

/**
 * The wasm side keeps this function alive, so it must not keep the element alive in turn.
 * @param {WeakRef<HTMLElement>} element
 * @returns {(type: string, detail: object) => void}
 */
function emitter(element) {
  return (type, detail) => element.deref()?.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** @implements {PermuzzleBoardApi} */
class PermuzzleBoard extends HTMLElement {
  static observedAttributes = [...GAME_ATTRIBUTES, "controls", "theme", "autoplay"];

  #frame = create("div", "embed waiting");
  #message = create("p", "trouble");
  #fallback = create("slot", "");
  /** @type {EmbeddedGame | undefined} */
  #game;
  /** @type {Promise<void> | undefined} */
  #ready;
  /** @type {IntersectionObserver | undefined} */
  #observer;
  #isInView = false;
  #isGameStale = true;
  #isViewStale = true;
  #awaitsAutoplay = false;
  /** What is wrong with the game's attributes, if anything. */
  #fault = "";

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    // Unlike a style element, this needs nothing from a content security policy.
    if (root.adoptedStyleSheets) {
      if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLES);
      root.adoptedStyleSheets = [sheet];
    }
    this.#message.setAttribute("role", "alert");
    this.#frame.append(this.#fallback);
    root.append(this.#frame);
  }

  /** @returns {void} */
  connectedCallback() {
    this.#observer ??= new IntersectionObserver((entries) => {
      this.#isInView = entries[entries.length - 1].isIntersecting;
      if (this.#isInView) this.ready.then(() => this.#update(), () => {});
    });
    this.#observer.observe(this);
    this.#updateSoon();
  }

  /** @returns {void} */
  disconnectedCallback() {
    this.#observer?.disconnect();
    [this.#observer, this.#isInView] = [undefined, false];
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
    this.#isGameStale ||= GAME_ATTRIBUTES.includes(name);
    this.#awaitsAutoplay ||= this.#isGameStale || name === "autoplay";
    this.#isViewStale = true;
    this.#updateSoon();
  }

  /** @returns {Promise<void>} */
  get ready() {
    return (this.#ready ??= startModule().then(
      () => this.#start(),
      (/** @type {unknown} */ why) => {
        this.#frame.className = "embed";
        throw new Error(`Permuzzle cannot start here: ${why}`);
      },
    ));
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
    if (!isStarted) await this.ready;
    const game = this.#current();
    if (!game || this.#fault) return { status: "error", reason: this.#fault };
    return new Promise((resolve) => game.solve(String(solver), seconds, resolve));
  }

  /** @returns {Promise<void>} once the board is drawn */
  async #start() {
    this.#current();
    await new Promise((drawn) => setTimeout(drawn));
  }

  /**
   * Before the module has started, commands wait for it in order.
   * @param {(game: EmbeddedGame) => void} command
   * @returns {void}
   */
  #command(command) {
    const game = this.#current();
    if (!game) {
      startModule().then(() => this.#command(command));
    } else if (this.#fault) {
      throw new Error(this.#fault);
    } else {
      command(game);
    }
  }

  /** @returns {EmbeddedGame | undefined} up to date with the attributes, if the module has started */
  #current() {
    if (isStarted) this.#game ??= new wasm_bindgen.EmbeddedGame(emitter(new WeakRef(this)));
    this.#update();
    return this.#game;
  }

  /**
   * Attributes that are set together take effect together.
   * @returns {void}
   */
  #updateSoon() {
    if (this.#game) queueMicrotask(() => this.#update());
  }

  /** @returns {void} */
  #update() {
    const game = this.#game;
    if (!game) return;
    if (this.#isGameStale) {
      this.#isGameStale = false;
      this.#fault = faultOf(() => game.load((name) => this.getAttribute(name) ?? ""));
    }
    if (this.#isViewStale && this.isConnected) {
      this.#isViewStale = false;
      this.#draw(game);
    }
    if (this.#awaitsAutoplay && this.#isInView && !this.#fault) {
      this.#awaitsAutoplay = false;
      if (this.hasAttribute("autoplay")) game.replay();
    }
  }

  /**
   * @param {EmbeddedGame} game
   * @returns {void}
   */
  #draw(game) {
    /** @type {(name: string, usual: string) => string} */
    const word = (name, usual) => this.getAttribute(name)?.trim().toLowerCase() || usual;
    const [theme, controls] = [word("theme", "auto"), word("controls", "full")];
    const fault = this.#fault || faultOf(() => this.#show(game, controls, theme));
    this.#frame.className = `embed started ${THEMES.includes(theme) ? theme : "auto"} ${fault ? "faulty" : `with-${controls}`}`;
    if (fault) {
      game.hide();
      this.#message.textContent = wasm_bindgen.errorText(fault);
      this.#frame.replaceChildren(this.#message, this.#fallback);
    }
  }

  /**
   * @param {EmbeddedGame} game
   * @param {string} controls
   * @param {string} theme
   * @returns {void}
   */
  #show(game, controls, theme) {
    const [view, [wide, narrow]] = [game.show(controls, theme), game.shapes()];
    view.style.setProperty("--wide-shape", String(wide));
    view.style.setProperty("--narrow-shape", String(narrow));
    if (view.parentNode !== this.#frame) this.#frame.replaceChildren(view);
  }
}

/**
 * @param {() => void} attempt
 * @returns {string} why it failed, or nothing
 */
function faultOf(attempt) {
  try {
    attempt();
    return "";
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

// A page of several posts may well include the script once for each.
if (!customElements.get("permuzzle-board")) customElements.define("permuzzle-board", PermuzzleBoard);
