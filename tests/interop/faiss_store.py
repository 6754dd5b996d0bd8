"""Runs the real LangChain on FAISS folders that the tests made. Usage: faiss_store.py ACTION[:NUMBER...] FOLDER...

The text "Note i: ..." has a vector that starts with i, so any wrong pairing shows.
"""

import datetime
import logging
import pathlib
import random
import sys
import time
import uuid

import faiss
import numpy
from langchain_community.docstore.in_memory import InMemoryDocstore
from langchain_community.vectorstores.faiss import FAISS

logging.disable(logging.WARNING)


def load(folder):
    return FAISS.load_local(folder, None, allow_dangerous_deserialization=True)


def add(store, numbers, metadatas=None, ids=None):
    rest = [0.25] * (store.index.d - 2)
    store.add_embeddings([(f"Note {i}: a kiln in Zürich, 灯塔", [i, i / 2, *rest]) for i in numbers], metadatas, ids)


def vectors_of(store):
    if isinstance(store.index, faiss.IndexIVF):
        store.index.nprobe = store.index.nlist
        index = faiss.clone_index(store.index)
        index.make_direct_map()
        return index.reconstruct_n(0, index.ntotal)
    return store.index.reconstruct_n(0, store.index.ntotal)


def pairing(store):
    found = [store.similarity_search_by_vector(vector, k=1)[0].page_content.startswith(f"Note {vector[0]:.0f}:") for vector in vectors_of(store)]
    return f"{sum(found)} right, {len(found) - sum(found)} wrong"


def pairs(folder):
    try:
        print(pairing(load(folder)))
    except Exception:
        print("fails")


def use(folder):
    """Finds each document, then adds two, deletes one if the index allows it, saves, and finds each again."""
    store = load(folder)
    before = pairing(store)
    add(store, [900, 901])
    if isinstance(store.index, faiss.IndexFlat):
        store.delete([store.index_to_docstore_id[1]])
    store.save_local(folder)
    print(before, "then", pairing(load(folder)))


def values(folder):
    """Prints each document with the types of its metadata."""
    for name, document in sorted(load(folder).docstore._dict.items()):
        shown = {key: sorted(value) if isinstance(value, (set, frozenset)) else value for key, value in document.metadata.items()}
        print(ascii((name, document.page_content, shown, [type(value) for value in document.metadata.values()])))


def work(folder, seed):
    chance = random.Random(seed)
    index = [faiss.IndexFlatL2(6), faiss.IndexFlatL2(6), faiss.IndexHNSWFlat(6, 8)][seed % 3]
    store = FAISS(None, index, InMemoryDocstore(), {})
    shared = ["glaze", {"cone": 6}]
    odd = [shared, datetime.datetime(2026, 1, 2, tzinfo=datetime.timezone.utc), pathlib.Path("a/b.md"), uuid.UUID(int=seed), numpy.float32(0.5),
           numpy.arange(3), 2**70, -70000, (1, 2), frozenset({3}), b"\0", None, float("nan")]
    count = 0
    for _ in range(15):
        numbers = range(count, count := count + chance.choice([1, 5, 400]))
        metadatas = [{"source": f"{i // 4}.md", "odd": chance.choice(odd)} for i in numbers]
        add(store, numbers, metadatas, chance.choice([None, [f"n{i}" for i in numbers], list(numbers)]))
        if chance.random() < 0.4 and not isinstance(index, faiss.IndexHNSW):
            names = list(store.index_to_docstore_id.values())
            store.delete(chance.sample(names, 1 + len(names) // 10))
        store.save_local(folder)
        store = load(folder) if chance.random() < 0.5 else store
    print(len(store.index_to_docstore_id))


def write(folder, count):
    chance = numpy.random.default_rng(1)
    words = [f"word{i}" for i in range(5000)]
    centres = chance.normal(size=(200, 384))
    store = FAISS(None, faiss.IndexFlatL2(384), InMemoryDocstore(), {})
    for start in range(0, count, 10000):
        vectors = centres[chance.integers(200, size=10000)] + chance.normal(size=(10000, 384))
        vectors /= numpy.linalg.norm(vectors, axis=1, keepdims=True)
        texts = [" ".join(words[i] for i in row) for row in chance.integers(5000, size=(10000, 45))]
        store.add_embeddings(zip(texts, vectors), [{"source": f"docs/{i // 20}.pdf", "page": i % 20} for i in range(start, start + 10000)])
    store.docstore.delete([store.index_to_docstore_id[i] for i in range(0, count, 100)])
    store.save_local(folder)


def timed(folder):
    start = time.perf_counter()
    store = load(folder)
    print(store.index.ntotal, time.perf_counter() - start)


action, *numbers = sys.argv[1].split(":")
for path in sys.argv[2:]:
    globals()[action](path, *map(int, numbers))
