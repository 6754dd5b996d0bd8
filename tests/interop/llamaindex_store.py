"""Runs the real LlamaIndex on folders that the tests made. Usage: llamaindex_store.py ACTION[:NUMBER...] FOLDER...

The text "Note i: ..." has a vector that starts with i, so any wrong pairing shows. An action that starts with "faiss_" runs
release 0.9, the only one on conda-forge that has the FAISS store.
"""

import importlib
import logging
import os
import random
import re
import shutil
import sys
import time

logging.disable(logging.WARNING)
action, *numbers = sys.argv[1].split(":")
has_faiss = action.startswith("faiss_")
if has_faiss:
    import faiss
    import nltk

    nltk.download = lambda *arguments, **options: None


def module(name=""):
    return importlib.import_module(("llama_index.legacy" if has_faiss else "llama_index.core") + name)


core = module()


def vector_of(text):
    i = int(re.search(r"Note (\d+)", text)[1])
    return [i, i / 2, i % 7, 1, i % 3, i % 5, i % 11, i % 13]


class Embedding(module(".embeddings").BaseEmbedding):
    def _get_text_embedding(self, text):
        return vector_of(text)

    _get_query_embedding = _aget_query_embedding = _get_text_embedding


class Lines(module(".node_parser").TextSplitter):
    def split_text(self, text):
        return text.split("\n")


class Clauses(Lines):
    def split_text(self, text):
        return text.split(";")


if has_faiss:
    core.set_global_tokenizer(str.split)
    core.set_global_service_context(core.ServiceContext.from_defaults(llm=None, embed_model=Embedding(), transformations=[Lines()]))
else:
    core.Settings.llm = module(".llms").MockLLM()
    core.Settings.tokenizer = str.split
    core.Settings.embed_model = Embedding()
    core.Settings.transformations = [Lines()]


def source(number, edition=0):
    text = "\n".join(f"Note {3 * number + i}: café 灯塔, edition {edition}" for i in range(3))
    return core.Document(id_=f"doc-{number}", text=text, metadata={"file_name": f"{number}.md"})


def load(folder):
    store = module(".vector_stores").FaissVectorStore.from_persist_dir(folder) if has_faiss else None
    return core.load_index_from_storage(core.StorageContext.from_defaults(persist_dir=folder, vector_store=store))


def pairing(index):
    """The plain retriever does not pass over a vector that the index lacks."""
    store = index.vector_store
    vectors = store.client.reconstruct_n(0, store.client.ntotal).tolist() if has_faiss else store.data.embedding_dict.values()
    retriever = module(".retrievers").VectorIndexRetriever(index, similarity_top_k=1)
    hits = [(retriever.retrieve(core.QueryBundle("", embedding=vector))[0], vector) for vector in vectors]
    found = [hit.node.text.startswith(f"Note {vector[0]:.0f}:") for hit, vector in hits]
    return f"{sum(found)} right, {len(found) - sum(found)} wrong"


def pairs(folder):
    try:
        print(pairing(load(folder)))
    except Exception:
        print("fails")


def use(folder):
    """Finds each node, then adds a source, replaces one if the store allows it, saves, and finds each again."""
    index = load(folder)
    before = pairing(index)
    index.refresh_ref_docs([source(300)] if has_faiss else [source(300), source(0, 1)])
    index.storage_context.persist(folder)
    print(before, "then", pairing(load(folder)))


def killed(folder, files):
    """Ten sources, of which the last two are in only the first so many files of a save."""
    index = core.VectorStoreIndex.from_documents([source(number) for number in range(8)])
    index.storage_context.persist(folder)
    index.refresh_ref_docs([source(8), source(9)])
    index.storage_context.persist(folder + ".next")
    for name in ["docstore.json", "index_store.json", "default__vector_store.json"][:files]:
        shutil.copy(os.path.join(folder + ".next", name), folder)


def refresh(folder):
    index = load(folder)
    index.refresh_ref_docs([source(number) for number in range(10)])
    index.storage_context.persist(folder)
    print(pairing(index))


def work(folder, seed):
    chance = random.Random(seed)
    index = core.VectorStoreIndex.from_documents([source(number) for number in range(4)])
    listed = set(range(4))
    for step in range(1, 25):
        number = chance.choice(sorted(listed))
        kind = chance.choice(["insert", "insert", "refresh", "delete", "nodes", "reload"])
        if kind == "insert":
            listed.add(3 + step)
            index.insert(source(3 + step))
        elif kind == "refresh":
            index.refresh_ref_docs([source(number, step)])
        elif kind == "delete" and len(listed) > 1:
            listed.remove(number)
            index.delete_ref_doc(f"doc-{number}", delete_from_docstore=chance.random() < 0.5)
        elif kind == "nodes":
            index.delete_nodes(index.docstore.get_ref_doc_info(f"doc-{number}").node_ids[1:2], delete_from_docstore=True)
        index.storage_context.persist(folder)
        index = load(folder) if kind == "reload" else index
    print(pairing(index))


def hierarchy(folder):
    """Only the leaves are indexed, as the owner's guide to merging retrievers has it."""
    parsers = module(".node_parser")
    splitters = {"pages": Lines(), "lines": Clauses()}
    parser = parsers.HierarchicalNodeParser.from_defaults(node_parser_ids=list(splitters), node_parser_map=splitters)
    nodes = parser.get_nodes_from_documents([core.Document(text=f"Note {i}: a kiln;Note {i + 1}: a glaze") for i in (1, 3)])
    context = core.StorageContext.from_defaults()
    context.docstore.add_documents(nodes)
    core.VectorStoreIndex(parsers.get_leaf_nodes(nodes), storage_context=context)
    context.persist(folder)


def write(folder, count):
    import numpy

    chance = numpy.random.default_rng(1)
    words = [f"word{i}" for i in range(5000)]
    nodes = Lines()([
        core.Document(text="\n".join(" ".join(words[i] for i in row) for row in chance.integers(5000, size=(20, 110))), metadata={"file_name": f"{number}.pdf"})
        for number in range(count // 20)])
    for node in nodes:
        vector = chance.normal(size=384).astype(numpy.float32)
        node.embedding = (vector / numpy.linalg.norm(vector)).tolist()
    index = core.VectorStoreIndex(nodes)
    for node in nodes[::100]:
        index.docstore.delete_document(node.node_id)
    index.storage_context.persist(folder)


def timed(folder):
    start = time.perf_counter()
    index = load(folder)
    print(len(index.index_struct.nodes_dict), time.perf_counter() - start)


for path in sys.argv[2:]:
    globals()[action.removeprefix("faiss_")](path, *map(int, numbers))
