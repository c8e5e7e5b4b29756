// The packed page, in a real browser. `scripts/test-web` builds what this needs, and runs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Chromium, WEBGPU } from "./chromium.mjs";

const { RUSHLIGHT, RUSHLIGHT_PAGE } = process.env;
const scratch = mkdtempSync(join(tmpdir(), "rushlight-"));
const newFolder = () => mkdtempSync(join(scratch, "test-"));
after(() => rmSync(scratch, { recursive: true }));

function rushlight(words, input = "") {
    return execFileSync(RUSHLIGHT, words, { input, encoding: "utf8", env: { ...process.env, RUSHLIGHT_HOME: newFolder() } });
}

// The path of the packed index.html.
function pack(...words) {
    const folder = newFolder();
    rushlight(["pack", ...words, "--target", "web", "--binary", RUSHLIGHT_PAGE, "-o", join(folder, "game.zip")]);
    execFileSync("unzip", ["game.zip"], { cwd: folder });
    return join(folder, "index.html");
}

const RUSHLIGHT_ITSELF = pack();
const SEED_11 = pathToFileURL(RUSHLIGHT_ITSELF) + "?seed=11";
const WIDTH = 800, HEIGHT = 500;

async function open(context, url, flags) {
    const browser = await Chromium.start(newFolder(), flags);
    context.after(() => browser.stop());
    await browser.resize(WIDTH, HEIGHT);
    await go(browser, url);
    return browser;
}

async function go(browser, url) {
    await browser.send("Page.navigate", { url: String(url) });
    await browser.until("page.game != null");
}

const screenOf = browser => browser.read("page.game.text()");
const turnOf = async browser => Number(/turn (\d+)/.exec(await screenOf(browser))[1]);
const onTheDesktop = keys => rushlight(["play", "--seed", "11", "--stdio"], keys + "\n").split("\n--\n")[1];
const trimmed = screen => screen.trimEnd();

test("Rushlight is one file of under 7 MB, which asks for no other", async context => {
    assert.ok(statSync(RUSHLIGHT_ITSELF).size < 7e6);
    const browser = await open(context, pathToFileURL(RUSHLIGHT_ITSELF));
    assert.match(await screenOf(browser), /New game/);
    assert.deepEqual(browser.requests.filter(url => !/^(data|blob):/.test(url)), [String(pathToFileURL(RUSHLIGHT_ITSELF))]);
});

test("a link's seed and the same keys give the desktop's screen, and a reload continues the run", async context => {
    const browser = await open(context, SEED_11);
    await browser.press("ArrowRight", "l", "s", "ArrowUp", ".");
    assert.equal(trimmed(await screenOf(browser)), trimmed(onTheDesktop("<right>ls<up>.")));
    const turn = await turnOf(browser);
    assert.ok(turn > 0);
    await go(browser, SEED_11 + "&again");
    assert.equal(await turnOf(browser), turn);
});

for (const [backend, flags] of [["gl", []], ["webgpu", WEBGPU]]) {
    test(`on ${backend}, the picture is that of \`shot\``, async context => {
        const browser = await open(context, SEED_11, flags), shot = join(newFolder(), "shot.png");
        // Flicker repeats every 600 s, and a shot has it as at 0. With the clock stopped, no frame counts as slow.
        await browser.read(`performance.now = () => 600_000; start({ seed: 11n })`);
        await browser.read(`performance.now = () => 1200_000; resize(); new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`);
        assert.match(await browser.read("page.game.adapter()"), new RegExp(`on ${backend}$`), browser.warnings.join("\n"));
        rushlight(["shot", "--seed", "11", "--size", `${WIDTH}x${HEIGHT}`, "-o", shot]);
        const pictures = [await browser.screenshot(), readFileSync(shot)].map(png => png.toString("base64"));
        const difference = await browser.read(`(${largestDifference})(${JSON.stringify(pictures)})`);
        assert.ok(difference <= 2, `it differs by ${difference}`);
    });
}

// It runs in the page, which can read a PNG.
async function largestDifference(pictures) {
    const [one, other] = await Promise.all(pictures.map(async png => {
        const picture = await createImageBitmap(new Blob([fromBase64(png)]));
        const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
        canvas.drawImage(picture, 0, 0);
        return canvas.getImageData(0, 0, picture.width, picture.height).data;
    }));
    return one.reduce((most, value, index) => Math.max(most, Math.abs(value - other[index])), 0);
}

test("a click, a tap and a swipe each walk", async context => {
    const browser = await open(context, SEED_11);
    const besideThePlayer = [WIDTH / 2 + 24, HEIGHT / 2];
    for (const walk of [() => browser.click(...besideThePlayer), () => browser.touch(besideThePlayer), () => browser.touch([300, 250], [200, 250])]) {
        const turn = await turnOf(browser);
        await walk();
        await browser.until(`!page.game.text().includes("turn ${turn}\\n")`);
    }
});

test("a gamepad that is plugged in at the title plays as the keys do", async context => {
    const browser = await open(context, pathToFileURL(RUSHLIGHT_ITSELF));
    // Each grip is held until the page has read it, and then let go.
    await browser.read(`{
        const pad = { connected: true, mapping: "standard", buttons: [], axes: [] };
        let onReading = () => {};
        navigator.getGamepads = () => (onReading(), [null, pad]);
        const reading = () => new Promise(done => onReading = done);
        window.grip = async (places, axes = [0, 0, 0, 0]) => {
            Object.assign(pad, { axes, buttons: Array.from({ length: 17 }, (_, place) => ({ value: Number(places.includes(place)) })) });
            await reading();
            Object.assign(pad, { axes: [0, 0, 0, 0], buttons: [] });
            await reading();
        };
    }`);
    const [A, B, Y, RT, UP, RIGHT] = [0, 1, 3, 7, 12, 15];
    await browser.read(`grip([${A}])`);
    assert.match(await screenOf(browser), /RT wait {2}Y shutter/);

    await browser.read("start({ seed: 11n })");
    for (const grip of [[[RIGHT]], [[UP, RIGHT]], [[A], [-0.7, 0.7, 0, 0]], [[Y]], [[RT]], [[], [0, 0, -1, 0]], [[B]]]) {
        await browser.read(`grip(...${JSON.stringify(grip)})`);
    }
    await browser.press("Enter");
    assert.equal(trimmed(await screenOf(browser)), trimmed(onTheDesktop("lubs.")));
});

test("Alt+Enter fills the screen", async context => {
    const browser = await open(context, SEED_11);
    await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Enter", code: "Enter", windowsVirtualKeyCode: 13, modifiers: 1 });
    await browser.until("document.fullscreenElement != null");
});

test("a game stops when it is opened in another tab", async context => {
    const browser = await open(context, SEED_11);
    await browser.send("Target.createTarget", { url: SEED_11 });
    await browser.until(`page.game == null && byId("news").textContent.includes("another tab")`);
});

test("sound starts after the first key", async context => {
    const browser = await open(context, SEED_11);
    await browser.read(`{
        window.loudest = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (when) {
            loudest = Math.max(loudest, ...this.buffer.getChannelData(0));
            start.call(this, when);
        };
    }`);
    assert.equal(await browser.read("speaker.context"), null);
    await browser.press("s");
    await browser.until("loudest > 0.01");
});

test("a lost context is recovered, with the run", async context => {
    const browser = await open(context, SEED_11);
    await browser.press("l", "l");
    await browser.until("page.hasPlayed");
    await browser.read(`window.lost = page.canvas; lost.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`);
    await browser.until("page.game != null && page.canvas != lost");
    await browser.press("h");
    assert.equal(await turnOf(browser), 3);
});

test("in a sandboxed frame, keys do not scroll the page round it, and a save goes out and in as text", async context => {
    const site = join(newFolder(), "site.html");
    writeFileSync(site, `<body style="margin: 0; height: 5000px"><iframe sandbox="allow-scripts" width=780 height=480 src="${SEED_11}"></iframe>`);
    const browser = await open(context, pathToFileURL(site));
    assert.equal(await browser.read(`byId("unkept").hidden`), false);
    await browser.click(10, 10);
    await browser.press("ArrowDown", "ArrowDown", "ArrowDown", " ", "Escape", "Escape");
    assert.equal(await browser.read("scrollY", { outermost: true }), 0);
    const turn = await turnOf(browser), save = await browser.read(`byId("take").click(), byId("as-text").value`);
    assert.ok(turn > 0);

    await go(browser, pathToFileURL(site) + "?again");
    const load = text => browser.read(`byId("bring").click(); byId("pasted").value = ${JSON.stringify(text)}; byId("load").click()`);
    await load(save.slice(0, -9));
    assert.match(await browser.read(`byId("refused").textContent`), /not a whole save/);
    await load(save.replace(/.{76}/g, "$&\r\n"));
    await browser.until(`page.game?.text().includes("turn ${turn}")`);
});

test("recordings from the desktop verify", async context => {
    const browser = await open(context, SEED_11), folder = newFolder();
    rushlight(["playtest", "--bot", "hasty", "--night", "2", "--seeds", "0..2", "--record", folder]);
    const made = execFileSync("ls", { cwd: folder, encoding: "utf8" }).split("\n")[0];
    for (const file of [join(folder, made), resolve("tests/stored/1/replays/run.replay")]) {
        const actions = await browser.read(`page.game.verify(fromBase64("${readFileSync(file, "base64")}"))`);
        assert.match(rushlight(["replay", "--verify", file]), new RegExp(`\\b${actions} actions verified`));
    }
});

test("a packed game has its own title, as text, and its levels", async context => {
    const title = `</title><img src=x> & @@GAME@@`;
    const browser = await open(context, pathToFileURL(pack("examples/twelve-lights", "--title", title)));
    assert.deepEqual(await browser.read("[document.title, document.images.length]"), [title, 0]);
    const icon = `fetch(document.querySelector("link").href).then(got => got.blob()).then(createImageBitmap)`;
    assert.equal(await browser.read(`${icon}.then(picture => picture.width)`), 64);
    await browser.press("Enter", "Enter", ..."llluyllll>");
    assert.match(await screenOf(browser), /2\. Carry/);
});
