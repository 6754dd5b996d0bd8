"""Has chromadb add the vectors of a data_level0.bin, without texts, to a new store. Prints the seconds that it took."""

import sys
import time

import chromadb
import numpy
from chromadb.config import Settings

SLOT = numpy.dtype([("links", "u4", 33), ("vector", "f4", 384), ("label", "u8")])

vectors = numpy.fromfile(sys.argv[2], SLOT)["vector"]
client = chromadb.PersistentClient(sys.argv[1], Settings(anonymized_telemetry=False))
collection = client.create_collection("notes", embedding_function=None)
batch: int = client.get_max_batch_size()
start: float = time.monotonic()
for first in range(0, len(vectors), batch):
    part = vectors[first : first + batch]
    collection.add([str(number) for number in range(first, first + len(part))], part)
print(time.monotonic() - start)
