#include "repair/plan/LossGate.h"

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

/// `kept` is null if the new version lacks the item.
QString findLoss(const std::string& path, const Holding& held, const Holding* kept)
{
    if (held.hasWords && (kept == nullptr || !kept->hasWords))
        return Tr::tr("Keyword search would no longer find it.");
    if (kept == nullptr && (held.text || !held.hasVectors))
        return Tr::tr("It would no longer be in %1.").arg(escapedForDisplay(path));
    if (kept != nullptr && held.text && held.text != kept->text)
        return Tr::tr("Its text would change.");
    if (kept == nullptr || (held.hasVectors && !kept->hasVectors))
        return Tr::tr("It would lose its vectors.");
    return findLostPart(held, *kept);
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
        if (auto reason = findLoss(path, held, kept == next->end() ? nullptr : &kept->second); !reason.isEmpty())
            losses.push_back({id, std::move(reason), held.key});
    }
    return losses;
}

} // namespace bindery
