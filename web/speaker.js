// Plays the game's own mix. A browser allows that only after a key or a touch.
const speaker = {
    RATE: 44100,
    context: null,
    // By the context's clock.
    filledUntil: 0,

    wake() {
        try {
            this.context ??= new AudioContext({ sampleRate: this.RATE });
            this.context.resume();
        } catch {
            // The game is as playable in silence.
        }
    },

    // Keeps `lead` seconds queued. `mix` gives so many seconds, left and right in turn.
    fill(lead, mix) {
        const context = this.context;
        if (context?.state != "running") return;
        // On a whole sample, so that one buffer joins the next without a click.
        const start = Math.round(Math.max(this.filledUntil, context.currentTime + 0.01) * this.RATE) / this.RATE;
        const length = context.currentTime + lead - start;
        if (length < 0.01) return;
        const samples = mix(length), buffer = context.createBuffer(2, samples.length / 2, this.RATE);
        for (const side of [0, 1]) {
            const channel = buffer.getChannelData(side);
            for (let index = 0; index < channel.length; index++) channel[index] = samples[2 * index + side];
        }
        const source = new AudioBufferSourceNode(context, { buffer });
        source.connect(context.destination);
        source.start(start);
        this.filledUntil = start + buffer.duration;
    },
};
