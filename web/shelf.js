// The player's files. The game reads and writes them at once, in memory, and IndexedDB follows.
const shelf = {
    // A jam site serves many games from one origin, so each title has its own storage.
    KEY: "rushlight: " + document.title,
    // By name, with the one that changed last at the end.
    files: new Map(),
    // The names that have changed since the database was last told; and each set that it has not yet confirmed.
    changed: new Set(),
    unconfirmed: new Set(),
    database: null,
    // They are set by handover.js.
    onRefusal: null,
    onWrite: null,

    async open() {
        const result = request => new Promise((resolve, reject) => {
            request.onsuccess = () => resolve(request.result);
            request.onerror = () => reject(request.error);
        });
        try {
            const opening = indexedDB.open(this.KEY);
            opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
            this.database = await result(opening);
            const stored = await result(this.database.transaction("files").objectStore("files").getAll());
            stored.sort((one, other) => one.changed - other.changed).forEach(file => this.files.set(file.name, file.bytes));
            for (const [name, text] of JSON.parse(localStorage.getItem(this.KEY) ?? "[]")) {
                this.change(name, text === null ? undefined : fromBase64(text));
            }
        } catch {
            this.onRefusal();
        }
    },

    // A closing page may lose a transaction, but not what it puts in localStorage, which is too small for everything.
    leave() {
        const names = new Set([this.changed, ...this.unconfirmed].flatMap(names => [...names]));
        const latest = [...names].map(name => [name, this.files.has(name) ? toBase64(this.files.get(name)) : null]);
        try {
            localStorage.setItem(this.KEY, JSON.stringify(latest));
        } catch {
            // The save before this one stands.
        }
    },

    // With no `bytes`, it removes the file.
    change(name, bytes) {
        this.files.delete(name);
        if (bytes) this.files.set(name, bytes);
        if (this.changed.size == 0) queueMicrotask(() => this.store());
        this.changed.add(name);
    },

    // A save takes several changes, so they go in one transaction.
    store() {
        const names = this.changed;
        this.changed = new Set();
        try {
            const transaction = this.database.transaction("files", "readwrite"), files = transaction.objectStore("files");
            for (const name of names) {
                const file = { name, bytes: this.files.get(name), changed: performance.timeOrigin + performance.now() };
                if (file.bytes) files.put(file);
                else files.delete(name);
            }
            this.unconfirmed.add(names);
            transaction.onabort = this.onRefusal;
            transaction.oncomplete = () => {
                this.unconfirmed.delete(names);
                localStorage.removeItem(this.KEY);
            };
        } catch {
            this.onRefusal();
        }
    },

    names() {
        return [...this.files.keys()].reverse();
    },

    read(name) {
        return this.files.get(name);
    },

    // The game lends `lent` only for this call.
    write(name, lent) {
        this.change(name, lent.slice());
        this.onWrite(name, this.read(name));
    },

    remove(name) {
        this.change(name);
    },
};
