#include "repair/formats/agentmemory/AgentMemoryRepairer.h"
#include "repair/formats/chroma/ChromaRepairer.h"
#include "repair/formats/codegraph/CodeGraphRepairer.h"
#include "repair/formats/faiss/FaissRepairer.h"
#include "repair/formats/jsonrag/JsonRagRepairer.h"
#include "repair/formats/lance/LanceRepairer.h"
#include "repair/formats/llamaindex/LlamaIndexRepairer.h"
#include "repair/formats/wiki/WikiRepairer.h"
#include "repair/plan/Repairer.h"

namespace bindery {

std::vector<const Repairer*> builtInRepairers()
{
    static const wiki::WikiRepairer wiki;
    static const agentmemory::AgentMemoryRepairer agentMemory;
    static const jsonrag::JsonRagRepairer jsonRag;
    static const codegraph::CodeGraphRepairer codeGraph;
    static const chroma::ChromaRepairer chroma;
    static const lance::LanceRepairer lance;
    static const faiss::FaissRepairer faiss;
    static const llamaindex::LlamaIndexRepairer llamaIndex;
    return {&wiki, &agentMemory, &jsonRag, &codeGraph, &chroma, &lance, &faiss, &llamaIndex};
}

} // namespace bindery
