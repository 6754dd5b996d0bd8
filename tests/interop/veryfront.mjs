// Runs the real veryfront on the stores that its arguments name, and prints one line of JSON for each.
//   read STORE...    what it serves
//   ingest STORE     adds a document first
import { ragStore, registerEmbeddingProvider } from "veryfront/embedding";

globalThis.fetch = () => Promise.reject(new Error("The tests use no network"));
registerEmbeddingProvider("toy", () => ({
    doEmbed: async ({ values }) => ({
        embeddings: values.map((text) => Array.from({ length: 8 }, (_, at) => 1 + ((text.charCodeAt(at) || 0) % 7))),
    }),
}));

const [action, ...paths] = process.argv.slice(1);
for (const storagePath of paths) {
    const store = ragStore({ backend: "local-json", storagePath, model: "toy/letters" });
    if (action === "ingest")
        await store.ingest("Written by veryfront", "A note that must survive.", {});
    const titles = (await store.listDocuments()).map((document) => document.title);
    const hits = await store.search("note", { topK: 100000, threshold: -1 });
    console.log("result " + JSON.stringify({ titles, chunks: hits.length }));
}
