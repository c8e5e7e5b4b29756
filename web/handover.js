// Getting files out of the page and back in: playtests, pictures, and saves where storage is refused.
const byId = id => document.getElementById(id);
const SAVE_HEADING = "rushlight save";

function fromBase64(text) {
    const letters = atob(text), bytes = new Uint8Array(letters.length);
    for (let index = 0; index < bytes.length; index++) bytes[index] = letters.charCodeAt(index);
    return bytes;
}

function toBase64(bytes) {
    return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""));
}

// A sandboxed frame may block downloads and never say so, which is why there is `text` too.
function handOver(name, contents, text) {
    const link = byId("download");
    URL.revokeObjectURL(link.href);
    Object.assign(link, { href: URL.createObjectURL(new Blob([contents])), download: name, textContent: "Download " + name });
    byId("or-copy").hidden = !text;
    byId("as-text").value = text ?? "";
    byId("taking").showModal();
}

shelf.onRefusal = () => byId("unkept").hidden = false;

shelf.onWrite = (path, bytes) => {
    const name = path.split("/").pop();
    if (name.endsWith(".playtest")) handOver(name, bytes, "rushlight playtest\n" + toBase64(bytes));
    if (name.endsWith(".png")) handOver(name, bytes);
};

// Recordings, playtests and pictures are large, and a game goes on without them.
function saveAsText() {
    const needed = [...shelf.files].filter(([name]) => !/^home\/(replays|playtests|pictures)\//.test(name));
    return SAVE_HEADING + "\n" + JSON.stringify(needed.map(([name, bytes]) => [name, toBase64(bytes)]));
}

// Mail and chat break long lines, so white space counts for nothing.
function filesOfSave(text) {
    const list = JSON.parse(text.replace(SAVE_HEADING, "").replace(/\s/g, ""));
    return list.map(([name, bytes]) => [name, fromBase64(bytes)]);
}

function offerSaves(secure, restart) {
    for (const button of document.querySelectorAll("dialog button:last-child")) {
        button.onclick = () => button.closest("dialog").close();
    }
    byId("as-text").onfocus = event => event.target.select();
    byId("take").onclick = () => {
        secure();
        const text = saveAsText();
        handOver("save.txt", text, text);
    };
    byId("bring").onclick = () => byId("bringing").showModal();
    byId("chosen").onchange = async event => byId("pasted").value = await event.target.files[0].text();
    byId("load").onclick = () => {
        let files;
        try {
            files = filesOfSave(byId("pasted").value);
        } catch {
            return byId("refused").textContent = "That is not a whole save. It starts with the words “" + SAVE_HEADING + "”.";
        }
        secure();
        files.forEach(([name, bytes]) => shelf.write(name, bytes));
        byId("bringing").close();
        restart();
    };
}
