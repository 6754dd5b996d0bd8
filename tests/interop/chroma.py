"""Runs the real chromadb on the store at the first argument, with telemetry off and every embedding passed in."""

import json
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
        collection.add(["added"], [[-9.0, 9.0, -9.0, 9.0]], documents=["A quokka"])
        assert collection.count() == count + 1
        assert collection.get(where_document={"$contains": "quokka"})["ids"] == ["added"]
        assert "added" in collection.query([[-9.0, 9.0, -9.0, 9.0]], n_results=count + 1)["ids"][0]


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
    {"records": records, "add": add, "churn": churn, "wipe": wipe, "filters": filters, "stay": stay}[action]()
