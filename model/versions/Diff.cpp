#include "model/versions/Diff.h"

#include "model/Tr.h"
#include "model/io/Parallel.h"
#include "model/store/Formats.h"

#include <algorithm>

namespace bindery {
namespace {

using Entry = VersionContents::Entry;
using Kind = Change::Kind;

Result<Record> contentOf(const VersionContents& contents, const Entry* entry)
{
    if (entry == nullptr)
        return Record();
    const auto blob = contents.load(*entry);
    BINDERY_TRY(blob);
    return formatOf(contents.store).decode(contents, *entry, *blob);
}

class Comparison
{
public:
    Comparison(Diff& diff, Progress& progress)
        : m_diff(diff)
        , m_progress(progress)
        , m_isExcerpt(diff.before->isExcerpt || diff.after->isExcerpt)
    {
    }

    void run()
    {
        pairByKey();
        auto& changes = m_diff.changes;
        m_likenesses.resize(changes.size());
        m_progress.begin(Progress::Phase::Comparing, changes.size());
        inParallel(changes.size(), 16, [&](std::size_t begin, std::size_t end) {
            for (auto index = begin; index < end && !m_progress.cancelled(); ++index)
                m_likenesses[index] = describe(changes[index]);
            m_progress.advance(end - begin);
        });
        pairLeftovers([&](std::size_t index) { return changes[index].id; });
        pairLeftovers([&](std::size_t index) { return m_likenesses[index] ? m_likenesses[index]->hex() : ""; });
        std::vector<Change> real;
        for (auto& change : changes) {
            if (settle(change))
                real.push_back(std::move(change));
        }
        changes = std::move(real);
        std::ranges::sort(changes, std::less(), [](const Change& change) {
            return std::tuple(!change.isLoss(), change.kind, !change.entry().isItem,
                              std::string_view(change.entry().key));
        });
    }

private:
    void pairByKey()
    {
        std::span<const Entry> before = m_diff.before->entries;
        std::span<const Entry> after = m_diff.after->entries;
        while (!before.empty() || !after.empty()) {
            const auto order = before.empty() || after.empty()
                                   ? static_cast<int>(before.empty()) - static_cast<int>(after.empty())
                                   : before.front().key.compare(after.front().key);
            const Change change{.before = order <= 0 ? before.data() : nullptr,
                                .after = order >= 0 ? after.data() : nullptr};
            before = before.subspan(order <= 0 ? 1 : 0);
            after = after.subspan(order >= 0 ? 1 : 0);
            if (order == 0 && change.before->hash == change.after->hash)
                m_diff.unchanged += change.entry().isItem ? 1U : 0U;
            else if (change.entry().isItem || !m_isExcerpt)
                m_diff.changes.push_back(change);
        }
    }

    /// Returns the likeness of an entry that only one side has.
    std::optional<ContentHash> describe(Change& change) const
    {
        const auto before = contentOf(*m_diff.before, change.before);
        const auto after = contentOf(*m_diff.after, change.after);
        if (!before || !after) {
            change.kind = Kind::Unreadable;
            change.id = change.title = change.entry().key;
            change.problem = (before ? after : before).error().cause;
            return std::nullopt;
        }
        const bool hasBroken = change.before != nullptr && after->problem && !before->problem;
        // What has stopped parsing is known by its old name.
        const auto& named = change.after == nullptr || hasBroken ? *before : *after;
        change.id = named.id;
        change.title = named.title.empty() ? named.id : named.title;
        if (change.before == nullptr || change.after == nullptr) {
            change.kind = change.after == nullptr ? Kind::Removed : Kind::Added;
            return named.likeness;
        }
        change.differences = differencesOf(*before, *after, m_isExcerpt);
        change.kind = change.before->key == change.after->key || m_isExcerpt ? Kind::Changed : Kind::Renamed;
        change.oldId = before->id;
        if (hasBroken) {
            change.kind = Kind::Broken;
            change.problem = after->problem.value_or(QString());
        }
        return std::nullopt;
    }

    /// Joins a removed and an added item that have the same non-empty trait.
    template <typename Trait>
    void pairLeftovers(const Trait& traitOf)
    {
        auto& changes = m_diff.changes;
        std::multimap<std::string, std::size_t> removed;
        for (std::size_t index = 0; index < changes.size(); ++index) {
            if (changes[index].kind == Kind::Removed && changes[index].entry().isItem)
                removed.emplace(traitOf(index), index);
        }
        removed.erase("");
        for (std::size_t index = 0; index < changes.size() && !removed.empty() && !m_progress.cancelled(); ++index) {
            auto& change = changes[index];
            const auto found =
                change.kind == Kind::Added && change.entry().isItem ? removed.find(traitOf(index)) : removed.end();
            if (found == removed.end())
                continue;
            change.before = std::exchange(changes[found->second], {}).before;
            removed.erase(found);
            describe(change);
        }
    }

    /// Returns whether it is a change at all.
    bool settle(Change& change)
    {
        if (change.before == nullptr && change.after == nullptr)
            return false;
        if (change.kind == Kind::Changed && change.differences.aspects.empty()) {
            m_diff.unchanged += change.entry().isItem ? 1U : 0U;
            return false;
        }
        const auto& lacking = change.after == nullptr ? *m_diff.after : *m_diff.before;
        if (const auto* gap =
                change.before == nullptr || change.after == nullptr ? lacking.gapAt(change.entry().key) : nullptr) {
            change.kind = Kind::Unreadable;
            change.problem = gap->reason;
        }
        return true;
    }

    Diff& m_diff;
    Progress& m_progress;
    bool m_isExcerpt;
    std::vector<std::optional<ContentHash>> m_likenesses;
};

} // namespace

QString idOf(Kind kind)
{
    return QStringList{"removed", "broken", "unreadable", "changed", "renamed", "added"}.at(
        static_cast<qsizetype>(kind));
}

QString labelOf(Kind kind)
{
    return QStringList{Tr::tr("Removed"), Tr::tr("Stopped parsing"), Tr::tr("Unreadable"),
                       Tr::tr("Changed"), Tr::tr("Renamed"),         Tr::tr("Added")}
        .at(static_cast<qsizetype>(kind));
}

QString Change::summary() const
{
    if (!problem.isEmpty())
        return problem;
    auto phrases = differences.phrases;
    if (kind == Kind::Renamed)
        phrases.prepend(Tr::tr("was %1").arg(excerpt(before->key)));
    return phrases.join(Tr::tr(", "));
}

std::size_t Diff::count(Kind kind) const
{
    return static_cast<std::size_t>(std::ranges::count_if(
        changes, [&](const Change& change) { return change.kind == kind && change.entry().isItem; }));
}

QStringList Diff::gaps() const
{
    QStringList sentences;
    for (const auto& gap : before->gaps)
        sentences << Tr::tr("Part of the first version cannot be read. %1.").arg(gap.reason);
    for (const auto& gap : after->gaps)
        sentences << Tr::tr("Part of the second version cannot be read. %1.").arg(gap.reason);
    return sentences;
}

QString Diff::summary() const
{
    if (changes.empty())
        return gaps().isEmpty() ? Tr::tr("The two versions hold the same.")
                                : Tr::tr("What can be read of the two versions is the same.");
    QStringList parts;
    for (const auto kind : {Kind::Removed, Kind::Broken, Kind::Unreadable, Kind::Changed, Kind::Renamed, Kind::Added}) {
        if (count(kind) > 0)
            parts << Tr::tr("%1: %2").arg(labelOf(kind)).arg(count(kind));
    }
    if (const auto files = std::ranges::count_if(changes, [](const Change& change) { return !change.entry().isItem; });
        files > 0)
        parts << Tr::tr("In the store's own files: %1").arg(files);
    return Tr::tr("%1. Unchanged: %2.").arg(parts.join(". ")).arg(unchanged);
}

Result<std::vector<Section>> Diff::sectionsOf(const Change& change) const
{
    const auto old = contentOf(*before, change.before);
    const auto now = contentOf(*after, change.after);
    BINDERY_TRY(old);
    BINDERY_TRY(now);
    // Drawn beside nothing, it would look removed or added.
    if (change.kind == Kind::Unreadable)
        return failure({}, change.problem);
    return bindery::sectionsOf(*old, *now, before->isExcerpt || after->isExcerpt);
}

Result<Diff> compareContents(std::shared_ptr<const VersionContents> before,
                             std::shared_ptr<const VersionContents> after, Progress& progress)
{
    if (&formatOf(before->store) != &formatOf(after->store)
        || before->store.content.empty() != after->store.content.empty())
        return failure({},
                       Tr::tr("They are stores of different formats (%1 and %2), which cannot be compared")
                           .arg(vocabularyOf(before->store).format, vocabularyOf(after->store).format),
                       EINVAL);
    if (before->aspect != after->aspect)
        return failure(
            {}, Tr::tr("A generation of an index can be compared only with another generation of the same index"),
            EINVAL);
    Diff diff{std::move(before), std::move(after)};
    Comparison(diff, progress).run();
    diff.gate = formatOf(diff.before->store).gate(*diff.before, *diff.after, progress);
    if (progress.cancelled())
        return failure({}, Tr::tr("The comparison was cancelled"), ECANCELED);
    return diff;
}

} // namespace bindery
