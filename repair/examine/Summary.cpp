#include "repair/examine/Summary.h"

#include "model/Tr.h"
#include "model/store/Headline.h"
#include "model/store/Labels.h"
#include "repair/examine/StorageMap.h"

namespace bindery {

QString Summary::health() const
{
    const auto text = problems == 0 ? label : Tr::tr("%1: %Ln problem(s)", nullptr, plural(problems)).arg(label);
    return ignored == 0 ? text : Tr::tr("%1 (%Ln ignored)", nullptr, plural(ignored)).arg(text);
}

QString foundSentence(std::size_t stores, std::uint64_t reclaimableBytes, std::uint64_t oldVersionBytes)
{
    auto text =
        reclaimableBytes == 0
            ? Tr::tr("Found %n store(s).", nullptr, plural(stores))
            : Tr::tr("Found %n store(s), with %1 to reclaim.", nullptr, plural(stores)).arg(sizeText(reclaimableBytes));
    return oldVersionBytes == 0 ? text : text + ' ' + oldVersionsSentence(oldVersionBytes);
}

QString oldVersionsSentence(std::uint64_t bytes)
{
    return Tr::tr("Removing old versions would free %1.").arg(sizeText(bytes));
}

std::optional<Summary> summarise(const Store& store, const Environment& environment,
                                 const std::function<void(Inspection&)>& markIgnored)
{
    if (environment.progress.cancelled())
        return std::nullopt;
    auto examination = examine(store, environment);
    const auto& inspection = examination.inspection;
    if (environment.progress.cancelled())
        return std::nullopt;
    markIgnored(examination.inspection);
    const auto [files, bytes] = examination.reclaimable();
    return Summary{.verdict = inspection.verdict(),
                   .tone = toneOf(inspection),
                   .label = verdictLabel(inspection),
                   .sentence = verdictSentence(inspection),
                   .lock = inspection.lock.state,
                   .items = inspection.items.size(),
                   .failed = inspection.countItems(ItemState::Failed),
                   .problems = inspection.countProblems(),
                   .ignored = inspection.countIgnored(),
                   .bytes = StorageMap::of(examination).bytes(),
                   .reclaimableFiles = files,
                   .reclaimableBytes = bytes,
                   .oldVersionBytes = examination.offers.oldVersionBytes()};
}

} // namespace bindery
