#include "repair/core/LossGate.h"

#include "model/Tr.h"

namespace bindery {

std::vector<Loss> findLosses(const std::string& path, const Result<Holdings>& live, const Result<Holdings>& next)
{
    if (!live)
        return {{path, Tr::tr("Nobody can tell what it holds now. %1.").arg(live.error().cause)}};
    if (!next)
        return {{path, Tr::tr("Its new version cannot be read. %1.").arg(next.error().cause)}};
    std::vector<Loss> losses;
    for (const auto& [id, held] : *live) {
        const auto kept = next->find(id);
        const bool isGone = kept == next->end();
        if (held.hasWords && (isGone || !kept->second.hasWords))
            losses.push_back({id, Tr::tr("Keyword search would no longer find it.")});
        else if (isGone && held.hasVectors && !held.text)
            losses.push_back({id, Tr::tr("It would lose its vectors.")});
        else if (isGone)
            losses.push_back({id, Tr::tr("It would no longer be in %1.").arg(shown(path))});
        else if (held.text && held.text != kept->second.text)
            losses.push_back({id, Tr::tr("Its text would change.")});
        else if (held.hasVectors && !kept->second.hasVectors)
            losses.push_back({id, Tr::tr("It would lose its vectors.")});
    }
    return losses;
}

} // namespace bindery
