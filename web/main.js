// Starts the game, gives it frames, and starts it again from its save if the graphics fail.
const MOST_FAILURES = 4;
// In seconds. A game that has run this long since a failure has got over it.
const RECOVERED_AFTER = 30;

const page = { game: null, canvas: null, program: null, usesWebGpu: false, failures: 0, startedAt: 0, isFullScreen: false, hasPlayed: false };
const now = () => performance.now() / 1000;

function cover(news) {
    byId("cover").hidden = !news;
    byId("news").textContent = news;
}

function canvasAsPng() {
    return fromBase64(page.canvas.toDataURL().split(",")[1]);
}

// A link may end in ?seed=11 or #seed=11.
function seedOfTheLink() {
    const digits = /[?&#]seed=(\d{1,19})\b/.exec(location.href)?.[1];
    return digits && BigInt(digits);
}

async function start({ resumes = false, seed }) {
    page.game = null;
    page.canvas?.remove();
    const canvas = page.canvas = byId("stage").appendChild(document.createElement("canvas"));
    canvas.addEventListener("webglcontextlost", () => canvas == page.canvas && page.game && fail("the context was lost"));
    try {
        const bindings = newBindings();
        await bindings({ module_or_path: page.program });
        // A crash in the game's own waiting is thrown at the window, and never ends the wait.
        const crash = new Promise((_, reject) => addEventListener("error", event => reject(event.message), { once: true }));
        const opening = bindings.open_game(canvas, page.usesWebGpu, fromBase64(byId("game").textContent), seed, resumes);
        page.game = await Promise.race([opening, crash]);
    } catch (cause) {
        return fail(cause, { resumes, seed });
    }
    page.startedAt = now();
    resize();
    cover("");
}

function fail(cause, how = { resumes: page.hasPlayed, seed: page.hasPlayed ? undefined : seedOfTheLink() }) {
    console.warn(cause);
    try {
        page.game?.secure();
    } catch {
        // It crashed, so its last save stands.
    }
    page.failures = page.game && now() - page.startedAt > RECOVERED_AFTER ? 1 : page.failures + 1;
    Object.assign(page, { game: null, usesWebGpu: false });
    if (page.failures == MOST_FAILURES) return cover(`The game cannot run here. It needs WebGL2 or WebGPU. (${cause})`);
    cover("Starting again…");
    setTimeout(() => start(how), 500 * (page.failures - 1));
}

function withTheGame(work) {
    try {
        if (page.game) return work(page.game);
    } catch (cause) {
        fail(cause);
    }
}

function resize() {
    const { width, height } = byId("stage").getBoundingClientRect(), scale = devicePixelRatio;
    withTheGame(game => game.resize(Math.round(width * scale), Math.round(height * scale), scale));
}

function pixelOf({ clientX, clientY }) {
    const { canvas } = page, box = canvas.getBoundingClientRect();
    const place = [(clientX - box.x) / box.width * canvas.width, (clientY - box.y) / box.height * canvas.height];
    return place.map(pixels => Math.max(0, Math.floor(pixels))).join();
}

function give(keys, how) {
    withTheGame(game => {
        const goesOn = game.give(keys, how, now());
        if (how != "mouse") afterAPress(game, goesOn);
    });
}

function feel(pads) {
    withTheGame(game => {
        const goesOn = game.feel(pads, now());
        if (goesOn !== undefined) afterAPress(game, goesOn);
    });
}

function afterAPress(game, goesOn) {
    speaker.wake();
    if (!goesOn) {
        game.secure();
        return start({});
    }
    // A browser may refuse, and the player may leave by its own key, so only a change of the setting is followed.
    if (page.isFullScreen != game.wants_full_screen()) {
        page.isFullScreen = !page.isFullScreen;
        (page.isFullScreen ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
    }
}

let lastTick = 0, drewUntil = null;

function tick() {
    requestAnimationFrame(tick);
    const seconds = now(), gap = seconds - lastTick;
    const lag = drewUntil ? Math.max(0, seconds - drewUntil - 1 / 60) : 0;
    withTheGame(game => {
        if (document.hasFocus()) speaker.fill(Math.min(0.5, Math.max(0.1, 2.5 * gap)), length => game.mix(seconds, length));
        if (gap < 0.9 / game.frames_a_second()) return drewUntil = null;
        lastTick = seconds;
        drewUntil = game.tick(seconds, lag) ? now() : null;
        page.hasPlayed = !game.is_on_title();
    });
}

// Two tabs would overwrite each other's save, so the older one stops.
function keepToOneTab() {
    const tabs = new BroadcastChannel(shelf.KEY);
    tabs.onmessage = () => {
        page.game = null;
        cover("The game has been opened in another tab. Reload this one to play here.");
    };
    tabs.postMessage("opened");
}

async function load() {
    if (!window.WebAssembly || !window.DecompressionStream) return cover("This browser is too old to run the game.");
    const packed = new Blob(programParts.splice(0).map(fromBase64)).stream();
    page.program = await WebAssembly.compile(await new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
    await shelf.open();
    if (shelf.database) keepToOneTab();
    page.usesWebGpu = Boolean(await navigator.gpu?.requestAdapter().catch(() => null));

    const secure = () => withTheGame(game => game.secure());
    listen(byId("stage"), give, pixelOf);
    watchPads(feel);
    offerSaves(secure, () => start({ resumes: true }));
    new ResizeObserver(resize).observe(byId("stage"));
    // The scale can change while the size does not.
    addEventListener("resize", resize);
    addEventListener("pagehide", () => {
        secure();
        shelf.leave();
    });
    document.addEventListener("visibilitychange", secure);
    addEventListener("blur", secure);
    for (const name of ["focus", "blur"]) {
        addEventListener(name, () => withTheGame(game => game.set_focus(name == "focus", now())));
    }
    await start({ seed: seedOfTheLink() });
    tick();
}

load().catch(cause => cover(`The game could not be loaded. (${cause})`));
