// A headless Chromium, driven through its DevTools pipe.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const FLAGS = [
    "--headless", "--remote-debugging-pipe", "--no-first-run", "--disable-background-networking", "--disable-component-update",
    "--disable-sync", "--use-angle=swiftshader", "--enable-unsafe-swiftshader",
    // Chromium's own sandbox refuses to start as root, as CI often is.
    "--no-sandbox",
    // A sandboxed frame then stays in its page's process, where the tests can read it.
    "--disable-features=IsolateSandboxedIframes",
];
export const WEBGPU = ["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader", "--enable-features=Vulkan", "--use-vulkan=swiftshader"];
// Only so that a hang ends.
const PATIENCE_MS = 120_000;

export class Chromium {
    #process;
    #session;
    #waiting = new Map();
    #sent = 0;
    // The frame that began last, in which `read` reads.
    #context;
    requests = [];
    warnings = [];

    static async start(profile, flags = []) {
        const browser = new Chromium();
        browser.#process = spawn("chromium", [...FLAGS, ...flags, `--user-data-dir=${profile}`], { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
        let unread = "";
        browser.#process.stdio[4].setEncoding("utf8").on("data", text => {
            const messages = (unread + text).split("\0");
            unread = messages.pop();
            messages.forEach(message => browser.#receive(JSON.parse(message)));
        });
        const { targetId } = await browser.send("Target.createTarget", { url: "about:blank" });
        browser.#session = (await browser.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
        await browser.send("Runtime.enable");
        await browser.send("Network.enable");
        await browser.send("Emulation.setFocusEmulationEnabled", { enabled: true });
        return browser;
    }

    #receive({ id, result, error, method, params }) {
        this.#waiting.get(id)?.(result, error);
        if (method == "Runtime.executionContextCreated") this.#context = params.context.id;
        if (method == "Network.requestWillBeSent") this.requests.push(params.request.url);
        if (method == "Runtime.consoleAPICalled") this.warnings.push(params.args.map(part => part.value ?? part.description).join(" "));
        if (method == "Runtime.exceptionThrown") this.warnings.push(params.exceptionDetails.exception?.description);
    }

    send(method, params = {}) {
        const id = ++this.#sent;
        this.#process.stdio[3].write(JSON.stringify({ id, method, params, sessionId: this.#session }) + "\0");
        return new Promise((resolve, reject) => {
            this.#waiting.set(id, (result, error) => error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result));
        });
    }

    async read(expression, { outermost = false } = {}) {
        const contextId = outermost ? undefined : this.#context;
        const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, contextId, awaitPromise: true, returnByValue: true });
        if (exceptionDetails) throw new Error(exceptionDetails.exception.description ?? exceptionDetails.exception.value);
        return result.value;
    }

    async until(expression) {
        for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await sleep(50)) {
            if (await this.read(expression).catch(() => false)) return;
        }
        throw new Error(`never true: ${expression}\n${this.warnings.join("\n")}`);
    }

    resize(width, height, deviceScaleFactor = 1) {
        return this.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: false });
    }

    // Each key is named as a page's `keydown` names it.
    async press(...keys) {
        for (const key of keys) {
            const windowsVirtualKeyCode = { ArrowDown: 40, " ": 32 }[key];
            const code = /^[a-z]$/i.test(key) ? "Key" + key.toUpperCase() : key;
            await this.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, windowsVirtualKeyCode, modifiers: /^[A-Z]$/.test(key) ? 8 : 0 });
            await this.send("Input.dispatchKeyEvent", { type: "keyUp", key, code, windowsVirtualKeyCode });
        }
    }

    async click(x, y) {
        await this.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y });
        for (const type of ["mousePressed", "mouseReleased"]) {
            await this.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount: 1 });
        }
    }

    // One place is a tap, and two are a swipe.
    async touch(from, to) {
        const at = ([x, y]) => [{ x, y }];
        await this.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(from) });
        if (to) await this.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(to) });
        await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }

    async screenshot() {
        return Buffer.from((await this.send("Page.captureScreenshot")).data, "base64");
    }

    async stop() {
        this.#session = undefined;
        this.send("Browser.close");
        await once(this.#process, "exit");
    }
}
