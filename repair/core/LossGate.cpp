#include "repair/core/LossGate.h"

#include "model/Tr.h"

namespace bindery {
namespace {

QString findLostPart(const Holding& held, const Holding& kept)
{
    QString reason;
    for (const auto& [text, hasVector] : held.parts) {
        const auto found = kept.parts.find(text);
        if (found == kept.parts.end())
            return Tr::tr("Some of its text would change or go.");
        if (hasVector && !found->second)
            reason = Tr::tr("It would lose some of its vectors.");
    }
    return reason;
}

} // namespace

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
        else if (auto reason = findLostPart(held, kept->second); !reason.isEmpty())
            losses.push_back({id, std::move(reason)});
    }
    return losses;
}

} // namespace bindery
