// Keys, the mouse and fingers, written as `--stdio` reads them.
const CLOCKWISE = ["up", "pageup", "right", "pagedown", "down", "end", "left", "home"];
const ARROWS = ["ArrowUp", "PageUp", "ArrowRight", "PageDown", "ArrowDown", "End", "ArrowLeft", "Home"];
const NUMPAD = [8, 9, 6, 3, 2, 1, 4, 7].map(digit => "Numpad" + digit);
const NAMED = { Enter: "<enter>", Escape: "<esc>", Tab: "<tab>", Backspace: "<backspace>", " ": "<space>", "<": "<lt>" };
// In the page's pixels: how far a finger moves for a swipe, and a wheel for a notch.
const SWIPE = 24, NOTCH = 60;

// Nothing, if the key is the browser's. The rules are those of src/desktop/keys.rs, but Ctrl is left to the browser.
function keyOf({ key, code, shiftKey, ctrlKey, altKey, metaKey }) {
    if (key == "Enter" && altKey) return "<f11>";
    const isOneCharacter = [...key].length == 1;
    // AltGr, and a Mac's Option, type symbols.
    if (metaKey || (ctrlKey || altKey) && !(altKey && isOneCharacter)) return;
    const way = CLOCKWISE[Math.max(NUMPAD.indexOf(code), ARROWS.indexOf(key))];
    if (way) return shiftKey ? `<shift-${way}>` : `<${way}>`;
    if (code == "Numpad5") return ".";
    if (NAMED[key] || !isOneCharacter) return NAMED[key];
    if (code.startsWith("Digit") && !shiftKey && /[\p{L}&"'(_]/u.test(key)) return code.at(-1);
    if (!/\p{L}/u.test(key)) return key;
    const isLatin = key.codePointAt(0) <= 0x24f;
    const symbols = { Comma: [",", "<lt>"], Period: [".", ">"] }[code];
    if (!isLatin && symbols) return symbols[Number(shiftKey)];
    const letter = isLatin || !code.startsWith("Key") ? key : code.at(-1);
    return shiftKey ? letter.toUpperCase() : letter.toLowerCase();
}

// `pixelOf` gives an event's place as "X,Y".
function listen(stage, give, pixelOf) {
    addEventListener("keydown", event => {
        const key = keyOf(event);
        if (!key || document.querySelector("dialog[open]")) return;
        // Arrows and Space would scroll the page round a frame.
        event.preventDefault();
        give(key, event.repeat ? "held" : "");
    });

    let touchedAt = null, scrolled = 0;
    stage.onpointerdown = event => {
        focus();
        if (event.pointerType == "touch") touchedAt = event.isPrimary ? event : null;
        else if (event.button == 0) give(`<click:${pixelOf(event)}>`, "");
        else if (event.button == 2) give("<esc>", "button");
    };
    stage.onpointermove = event => {
        if (event.pointerType != "touch") give(`<${event.buttons & 1 ? "drag" : "hover"}:${pixelOf(event)}>`, "mouse");
    };
    stage.onpointerup = event => {
        if (!touchedAt || !event.isPrimary) return;
        const [across, down] = [event.clientX - touchedAt.clientX, event.clientY - touchedAt.clientY];
        const eighths = Math.round(Math.atan2(across, -down) / (Math.PI / 4));
        if (Math.hypot(across, down) >= SWIPE) {
            give(`<${CLOCKWISE.at(eighths)}>`, "button");
            byId("touch").hidden = true;
        } else {
            give(`<hover:${pixelOf(touchedAt)}><click:${pixelOf(touchedAt)}>`, "");
        }
        touchedAt = null;
    };
    stage.oncontextmenu = event => event.preventDefault();
    stage.addEventListener("wheel", event => {
        event.preventDefault();
        scrolled += event.deltaMode ? event.deltaY * NOTCH : event.deltaY;
        if (Math.abs(scrolled) < NOTCH) return;
        give(scrolled < 0 ? "+" : "-", "button");
        scrolled = 0;
    }, { passive: false });
}

// A page is not told of a pad's presses, so it asks. `feel` takes the pads as `Game::feel` does.
function watchPads(feel) {
    let pads = [];
    try {
        pads = [...navigator.getGamepads()].filter(pad => pad?.connected);
    } catch {
        // A site may forbid gamepads to its frames.
    }
    const numbersOf = ({ buttons, axes, mapping }) => [
        ...Array.from({ length: 16 }, (_, place) => buttons[place]?.value ?? 0),
        // On a pad that the browser does not know, the later axes may be triggers.
        ...[0, 1, 2, 3].map(place => place < 2 || mapping == "standard" ? axes[place] ?? 0 : 0),
    ];
    feel(new Float32Array(document.hasFocus() ? pads.flatMap(numbersOf) : []));
    setTimeout(() => watchPads(feel), pads.length ? 8 : 100);
}
