#include "model/versions/Story.h"

#include "model/Tr.h"
#include "model/io/Text.h"
#include "model/records/Stream.h"

namespace bindery {
namespace {

using Kind = Change::Kind;
/// A collection, and a source in it.
using Origin = std::pair<std::string, std::string>;

/// Those of `candidates` of which `version` surely has no record.
std::set<Origin> absentFrom(const VersionContents& version, std::set<Origin> candidates, const Progress& progress)
{
    if (version.sharedItems > 0 || std::ranges::count(version.gaps, false, &Gap::isOnlyVectors) > 0)
        return {};
    for (auto entry = version.entries.begin(); entry != version.entries.end() && !candidates.empty(); ++entry) {
        if (!entry->isItem)
            continue;
        const auto record = recordOf(version, *entry);
        if (!record || progress.cancelled())
            return {};
        candidates.erase({record->collection, record->source});
    }
    return candidates;
}

/// Of the records that only one side has: the sources that went or came whole, and then the rest.
QStringList oneSidedSentences(const Diff& diff, Kind kind, const Progress& progress)
{
    constexpr std::size_t mostNamed = 3;
    const bool isGone = kind == Kind::Removed;
    std::map<Origin, std::size_t> counts;
    for (const auto& change : diff.changes) {
        if (change.kind == kind && change.entry().isItem)
            ++counts[{change.collection, change.source}];
    }
    std::set<Origin> named;
    for (const auto& [origin, count] : counts) {
        if (!origin.second.empty())
            named.insert(origin);
    }
    const auto absent = absentFrom(isGone ? *diff.after : *diff.before, named, progress);
    std::vector whole(absent.begin(), absent.end());
    std::ranges::stable_sort(whole, std::greater(), [&](const Origin& origin) { return counts.at(origin); });
    QStringList sentences;
    std::size_t inUnnamed = 0;
    for (const auto& origin : whole) {
        const auto count = counts.extract(origin).mapped();
        if (static_cast<std::size_t>(sentences.size()) == mostNamed)
            inUnnamed += count;
        else
            sentences << (isGone ? Tr::tr("%1 is gone (%Ln record(s)).", nullptr, plural(count))
                                 : Tr::tr("%1 is new (%Ln record(s)).", nullptr, plural(count)))
                             .arg(excerpt(origin.second));
    }
    if (inUnnamed > 0)
        sentences << (isGone ? Tr::tr("%Ln more source(s) are gone (%1).", nullptr, plural(whole.size() - mostNamed))
                             : Tr::tr("%Ln more source(s) are new (%1).", nullptr, plural(whole.size() - mostNamed)))
                         .arg(Tr::tr("%Ln record(s)", nullptr, plural(inUnnamed)));
    std::size_t rest = 0;
    for (const auto& [origin, count] : counts)
        rest += count;
    if (counts.size() == 1 && named.contains(counts.begin()->first))
        sentences << (isGone ? Tr::tr("%1 has lost %Ln record(s).", nullptr, plural(rest))
                             : Tr::tr("%1 has gained %Ln record(s).", nullptr, plural(rest)))
                         .arg(excerpt(counts.begin()->first.second));
    else if (rest > 0 && whole.empty())
        sentences << (isGone ? Tr::tr("%Ln record(s) are gone.", nullptr, plural(rest))
                             : Tr::tr("%Ln record(s) are new.", nullptr, plural(rest)));
    else if (rest > 0)
        sentences << (isGone ? Tr::tr("%Ln other record(s) are gone.", nullptr, plural(rest))
                             : Tr::tr("%Ln other record(s) are new.", nullptr, plural(rest)));
    return sentences;
}

/// Of the records that both sides have.
struct Tally {
    std::size_t paired = 0;
    std::size_t edited = 0;
    std::size_t newVectors = 0;
    std::size_t onlyNewVectors = 0;
    std::size_t lostVectors = 0;
    std::size_t otherFields = 0;
    std::size_t newIds = 0;
    std::optional<std::pair<std::size_t, std::size_t>> dimensions;

    void add(const Change& change)
    {
        const auto& differences = change.differences;
        const bool isEdited = change.differences.has("text");
        const bool hasNewVector = differences.drift || differences.dimensions;
        ++paired;
        edited += isEdited ? 1 : 0;
        newVectors += hasNewVector || isEdited ? 1 : 0;
        onlyNewVectors += hasNewVector && !isEdited ? 1 : 0;
        lostVectors += change.differences.has("vectors") && !hasNewVector && differences.isLoss ? 1U : 0U;
        otherFields += change.differences.has("fields") && !isEdited ? 1U : 0U;
        newIds += change.oldId != change.id && !isEdited ? 1U : 0U;
        dimensions = dimensions ? dimensions : differences.dimensions;
    }
};

QString vectorSentence(const Tally& tally, std::size_t unchanged)
{
    const bool isEvery = unchanged == 0 && tally.newVectors == tally.paired && tally.paired > 1;
    const auto start = isEvery
                           ? Tr::tr("Every vector changed")
                           : Tr::tr("%Ln unchanged text(s) have another vector", nullptr, plural(tally.onlyNewVectors));
    return tally.dimensions ? Tr::tr("%1: %2 to %3 dimensions.")
                                  .arg(start)
                                  .arg(tally.dimensions->first)
                                  .arg(tally.dimensions->second)
                            : Tr::tr("%1.").arg(start);
}

} // namespace

QStringList storyOf(const Diff& diff, const Progress& progress)
{
    if (!holdsRecords(*diff.before))
        return {};
    Tally tally;
    for (const auto& change : diff.changes) {
        if (change.entry().isItem && (change.kind == Kind::Changed || change.kind == Kind::Renamed))
            tally.add(change);
    }
    auto story = oneSidedSentences(diff, Kind::Removed, progress);
    if (const auto count = diff.count(Kind::Broken) + diff.count(Kind::Unreadable); count > 0)
        story << Tr::tr("%Ln record(s) cannot be read on one side.", nullptr, plural(count));
    if (tally.lostVectors > 0)
        story << Tr::tr("%Ln record(s) have lost their vector.", nullptr, plural(tally.lostVectors));
    if (tally.onlyNewVectors > 0)
        story << vectorSentence(tally, diff.unchanged);
    story << oneSidedSentences(diff, Kind::Added, progress);
    if (tally.edited > 0)
        story << Tr::tr("%Ln text(s) were edited.", nullptr, plural(tally.edited));
    if (tally.otherFields > 0)
        story << Tr::tr("%Ln record(s) have other fields.", nullptr, plural(tally.otherFields));
    if (tally.newIds > 0)
        story << Tr::tr("%Ln record(s) have new ids.", nullptr, plural(tally.newIds));
    return story;
}

} // namespace bindery
