"""Runs the real chromadb on the store at the first argument, with telemetry off and every embedding passed in."""

import json
import math
import random
import sys

import chromadb
from chromadb.config import Settings

client = chromadb.PersistentClient(sys.argv[1], Settings(anonymized_telemetry=False))


def collections():
    return [client.get_collection(name, embedding_function=None) for name in sorted(c.name for c in client.list_collections())]


def records():
    """Prints each record as Bindery exports it, after the name of its collection."""
    for collection in collections():
        got = collection.get(include=["documents", "uris", "metadatas", "embeddings"])
        rows = zip(got["ids"], got["documents"], got["uris"], got["metadatas"], got["embeddings"])
        for name, document, uri, metadata, embedding in sorted(rows, key=lambda row: row[0]):
            record = {"id": name, "document": document, "uri": uri, "metadata": metadata, "embedding": embedding.tolist()}
            print(collection.name, json.dumps(record))


def add():
    for collection in collections():
        count = collection.count()
        vector = [[-9.0, 9.0] * ((collection._model.dimension or 4) // 2)]
        collection.add(["added"], vector, documents=["A quokka"])
        assert collection.count() == count + 1
        assert collection.get(where_document={"$contains": "quokka"})["ids"] == ["added"]
        assert "added" in collection.query(vector, n_results=count + 1)["ids"][0]


def churn():
    """Seeded writes of every kind, with ids that collide, in each space."""
    chance = random.Random(7)
    for space in ["l2", "cosine", "ip"]:
        settings = {"hnsw": {"space": space, "sync_threshold": 7}}
        collection = client.get_or_create_collection(f"by-{space}", configuration=settings, embedding_function=None)
        for _ in range(60):
            ids = [f"r{number}" for number in chance.sample(range(30), 3)]
            write = chance.choice([collection.add, collection.add, collection.upsert, collection.update, None])
            if write is None:
                collection.delete(ids)
                continue
            values = [{chance.choice("ab"): chance.choice([1, 2.5, True, "x", ["p", "q"]])} for _ in ids]
            write(ids, [[chance.uniform(-3, 3) for _ in range(4)] for _ in ids], values, [f"é {chance.random()}" for _ in ids])


def clustered(chance, centres, count):
    vectors = [[value + chance.gauss(0, 0.5) for value in chance.choice(centres)] for _ in range(count)]
    return [[value / math.hypot(*vector) for value in vector] for vector in vectors]


def wear():
    """Deletes and upserts until the graph of each space hides records, and deletes all of a fourth collection."""
    chance = random.Random(7)
    centres = [[chance.gauss(0, 3) for _ in range(32)] for _ in range(20)]
    ids = [f"r{number}" for number in range(2000)]
    for name, space in [("by-l2", "l2"), ("by-cosine", "cosine"), ("by-ip", "ip"), ("emptied", "l2")]:
        settings = {"hnsw": {"space": space, "sync_threshold": 100}}
        collection = client.create_collection(name, configuration=settings, embedding_function=None)
        scale = 3 if space == "cosine" else 1
        collection.add(ids, clustered(chance, centres, 2000))
        collection.delete(ids if name == "emptied" else ids[::2])
        for _ in range(0 if name == "emptied" else 3):
            collection.upsert(ids[1::2], [[scale * value for value in vector] for vector in clustered(chance, centres, 1000)])


def missed():
    """Prints the key of each record that a query for its own vector does not return."""
    for collection in collections():
        got = collection.get(include=["embeddings"])
        hits = collection.query(got["embeddings"], n_results=10, include=[])["ids"] if got["ids"] else []
        for name in sorted(name for name, found in zip(got["ids"], hits) if name not in found):
            print(f"{collection.name}/{name}")


def served():
    """A query returns exactly the records that there are."""
    for collection in collections():
        got = collection.get(include=["embeddings"])
        assert sorted(collection.query(got["embeddings"][:1], n_results=1000, include=[])["ids"][0]) == sorted(got["ids"])


def grow():
    """Writes enough to have each folder saved again."""
    chance = random.Random(8)
    for collection in collections():
        count = collection.count()
        vectors = [[chance.gauss(0, 1) for _ in range(collection._model.dimension)] for _ in range(150)]
        collection.add([f"grown{number}" for number in range(150)], vectors)
        collection.delete(["grown0"])
        assert collection.count() == count + 149
        assert collection.query(vectors[5:6], n_results=1)["ids"] == [["grown5"]]


def drop_database():
    settings = Settings(anonymized_telemetry=False, is_persistent=True, persist_directory=sys.argv[1])
    admin = chromadb.AdminClient(settings)
    admin.create_database("other")
    collection = chromadb.PersistentClient(sys.argv[1], settings, database="other").create_collection("gone", embedding_function=None)
    collection.add(["a"], [[1.0, 2.0]], documents=["Gone"])
    admin.delete_database("other")


def wipe():
    """Deletes the first collection and creates it again, and changes one record of the next."""
    first, second = collections()[:2]
    client.delete_collection(first.name)
    client.create_collection(first.name, configuration={"hnsw": {"space": "cosine"}}, embedding_function=None)
    second.update(second.get(limit=1)["ids"], [[1.0, 2.0, 3.0, 4.0]], [{"extra": 1}], ["Changed"])


def filters():
    """Each document is found by a text filter."""
    for collection in collections():
        got = collection.get(include=["documents"])
        for name, document in zip(got["ids"], got["documents"]):
            assert name in collection.get(where_document={"$contains": document})["ids"]


def stay():
    collections()[-1].query([[1.0, 1.0, 1.0, 1.0]], n_results=1)
    print("ready", flush=True)
    sys.stdin.read()


for action in sys.argv[2:]:
    globals()[action]()
