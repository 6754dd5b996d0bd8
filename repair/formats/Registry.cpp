#include "model/store/Formats.h"
#include "repair/formats/agentmemory/AgentMemoryRepairer.h"
#include "repair/formats/chroma/ChromaRepairer.h"
#include "repair/formats/codegraph/CodeGraphRepairer.h"
#include "repair/formats/codeindex/CodeIndexRepairer.h"
#include "repair/formats/jsonrag/JsonRagRepairer.h"
#include "repair/formats/wiki/WikiRepairer.h"
#include "repair/plan/Repairer.h"

#include <algorithm>
#include <array>

namespace bindery {

std::span<const Repairer* const> allRepairers()
{
    static const wiki::WikiRepairer wiki;
    static const agentmemory::AgentMemoryRepairer agentMemory;
    static const jsonrag::JsonRagRepairer jsonRag;
    static const codegraph::CodeGraphRepairer codeGraph;
    static const codeindex::CodeIndexRepairer codeIndex;
    static const chroma::ChromaRepairer chroma;
    static const std::array<const Repairer*, 6> repairers{&wiki,      &agentMemory, &jsonRag,
                                                          &codeGraph, &codeIndex,   &chroma};
    return repairers;
}

const Repairer& repairerOf(const Store& store)
{
    for (const auto* repairer : allRepairers()) {
        if (&repairer->format() == &formatOf(store))
            return *repairer;
    }
    qFatal("No repairer is registered for %s", store.format.c_str());
}

} // namespace bindery
