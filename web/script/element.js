/* global loadWasm */
// The <permuzzle-board> element: attributes, life cycle and events. The game is web/element.

const GAME_ATTRIBUTES = ["puzzle", "position", "goal", "moves", "at", "order", "letters"];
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
  wasm_bindgen.locate(new URL(SOLVER, scriptAddress || document.baseURI).href);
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
  /** @type {Core | undefined} */
  #core;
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
      this.#core?.hide();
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
    const core = this.#current();
    return core && !this.#fault ? Array.from(core.position()) : null;
  }

  /**
   * @param {string} moves
   * @returns {void}
   */
  play(moves) {
    this.#command((core) => core.play(String(moves)));
  }

  /** @returns {void} */
  reset() {
    this.#command((core) => core.reset());
  }

  /**
   * @param {PermuzzleSolveOptions} [options]
   * @returns {Promise<PermuzzleAnswer>}
   */
  async solve({ solver = "fast", seconds } = {}) {
    if (!isStarted) await this.ready;
    const core = this.#current();
    if (!core || this.#fault) return { status: "error", reason: this.#fault };
    return new Promise((resolve) => core.solve(String(solver), seconds, resolve));
  }

  /** @returns {Promise<void>} once the board is drawn */
  async #start() {
    this.#current();
    await new Promise((drawn) => setTimeout(drawn));
  }

  /**
   * Before the module has started, commands wait for it in order.
   * @param {(core: Core) => void} command
   * @returns {void}
   */
  #command(command) {
    const core = this.#current();
    if (!core) {
      startModule().then(() => this.#command(command));
    } else if (this.#fault) {
      throw new Error(this.#fault);
    } else {
      command(core);
    }
  }

  /** @returns {Core | undefined} up to date with the attributes, if the module has started */
  #current() {
    if (isStarted) this.#core ??= new wasm_bindgen.Core(emitter(new WeakRef(this)));
    this.#update();
    return this.#core;
  }

  /**
   * Attributes that are set together take effect together.
   * @returns {void}
   */
  #updateSoon() {
    if (this.#core) queueMicrotask(() => this.#update());
  }

  /** @returns {void} */
  #update() {
    const core = this.#core;
    if (!core) return;
    if (this.#isGameStale) {
      this.#isGameStale = false;
      this.#fault = faultOf(() => core.load((name) => this.getAttribute(name) ?? ""));
    }
    if (this.#isViewStale && this.isConnected) {
      this.#isViewStale = false;
      this.#draw(core);
    }
    if (this.#awaitsAutoplay && this.#isInView && !this.#fault) {
      this.#awaitsAutoplay = false;
      if (this.hasAttribute("autoplay")) core.replay();
    }
  }

  /**
   * @param {Core} core
   * @returns {void}
   */
  #draw(core) {
    /** @type {(name: string, usual: string) => string} */
    const word = (name, usual) => this.getAttribute(name)?.trim().toLowerCase() || usual;
    const [theme, controls] = [word("theme", "auto"), word("controls", "full")];
    const isTheme = THEMES.includes(theme);
    const fault = this.#fault || (isTheme ? faultOf(() => this.#show(core, controls)) : "The theme must be auto, light or dark.");
    this.#frame.className = `embed started ${isTheme ? theme : "auto"} ${fault ? "faulty" : `with-${controls}`}`;
    if (fault) {
      core.hide();
      this.#message.textContent = `This puzzle cannot be shown. ${fault}`;
      this.#frame.replaceChildren(this.#message, this.#fallback);
    }
  }

  /**
   * @param {Core} core
   * @param {string} controls
   * @returns {void}
   */
  #show(core, controls) {
    const [view, [wide, narrow]] = [core.show(controls), core.shapes()];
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
