#include "model/formats/agentmemory/AgentMemoryFormat.h"
#include "model/formats/chroma/ChromaFormat.h"
#include "model/formats/codegraph/CodeGraphFormat.h"
#include "model/formats/codeindex/CodeIndexFormat.h"
#include "model/formats/faiss/FaissFormat.h"
#include "model/formats/jsonrag/JsonRagFormat.h"
#include "model/formats/lance/LanceFormat.h"
#include "model/formats/llamaindex/LlamaIndexFormat.h"
#include "model/formats/wiki/WikiFormat.h"
#include "model/store/Formats.h"

namespace bindery {

std::vector<const Format*> builtInFormats()
{
    static const wiki::WikiFormat wiki;
    static const agentmemory::AgentMemoryFormat agentMemory;
    static const jsonrag::JsonRagFormat jsonRag;
    static const codegraph::CodeGraphFormat codeGraph;
    static const codeindex::CodeIndexFormat codeIndex;
    static const chroma::ChromaFormat chroma;
    static const lance::LanceFormat lance;
    static const faiss::FaissFormat faiss;
    static const llamaindex::LlamaIndexFormat llamaIndex;
    return {&wiki, &agentMemory, &jsonRag, &codeGraph, &codeIndex, &chroma, &lance, &faiss, &llamaIndex};
}

} // namespace bindery
