#include "model/versions/Comparison.h"

#include "model/io/Parallel.h"
#include "model/records/Matching.h"
#include "model/records/RecordFormat.h"
#include "model/records/Stream.h"
#include "model/store/Capabilities.h"
#include "model/store/Formats.h"

#include <algorithm>

namespace bindery {
namespace {

using Entry = VersionContents::Entry;
using Kind = Change::Kind;

/// A mere view of records is matched by id alone, since its owner never rebuilds it and its rows are often alike.
bool isMatchedByContent(const VersionContents& version)
{
    return version.isFlattened || dynamic_cast<const RecordFormat*>(&formatOf(version.store)) != nullptr;
}

bool hasCollection(const VersionContents& version, const std::string& name)
{
    const auto prefix = recordKeyOf(name, {});
    const auto next = std::ranges::lower_bound(version.entries, prefix, std::less(), &Entry::key);
    return std::ranges::count(version.collections, name) > 0
           || (next != version.entries.end() && next->key.starts_with(prefix));
}

/// What is remembered of each side of a change, for pairing it anew.
struct Traits {
    std::optional<ContentHash> likeness;
    std::unique_ptr<Matchable> before;
    std::unique_ptr<Matchable> after;
};

class Comparison
{
public:
    Comparison(Diff& diff, Progress& progress)
        : m_diff(diff)
        , m_progress(progress)
        , m_isExcerpt(diff.before->isExcerpt || diff.after->isExcerpt)
        , m_isByContent(isMatchedByContent(*diff.before))
    {
    }

    void run()
    {
        pairByKey();
        auto& changes = m_diff.changes;
        describeFrom(0);
        if (m_isByContent) {
            pairByContent();
        } else {
            pairLeftovers([&](std::size_t index) { return changes[index].id; });
            pairLeftovers([&](std::size_t index) {
                const auto& likeness = m_traits[index].likeness;
                return likeness ? likeness->hex() : "";
            });
            if (const auto* pages = capabilityOf<HasPages>(m_diff.before->store))
                pairLeftovers([&](std::size_t index) { return hashWithoutLinks(changes[index], *pages); });
        }
        std::vector<Change> real;
        for (auto& change : changes) {
            if (!m_progress.cancelled() && settle(change))
                real.push_back(std::move(change));
        }
        changes = std::move(real);
        std::ranges::sort(changes, std::less(), [](const Change& change) {
            return std::tuple(!change.isLoss(), change.hasOnlyNewId, change.kind, !change.entry().isItem,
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
            else if (change.entry().isItem
                     || (!m_isExcerpt && (change.entry().isOwnFile() || m_diff.comparesAttachments())))
                m_diff.changes.push_back(change);
        }
    }

    void describeFrom(std::size_t first)
    {
        auto& changes = m_diff.changes;
        m_traits.resize(changes.size());
        m_progress.begin(Progress::Phase::Comparing, changes.size() - first);
        inParallel(changes.size() - first, 16, [&](std::size_t begin, std::size_t end) {
            for (auto index = first + begin; index < first + end && !m_progress.cancelled(); ++index)
                describe(changes[index], first == 0 ? &m_traits[index] : nullptr);
            m_progress.advance(end - begin);
        });
    }

    /// Records of collections that only one side has may match each other, since that is how a new name shows.
    std::unique_ptr<Matchable> matchableOf(const Record& record) const
    {
        const auto& name = record.collection;
        const bool isShared = hasCollection(*m_diff.before, name) && hasCollection(*m_diff.after, name);
        return std::make_unique<Matchable>(Matchable::of(record, isShared ? name : ""));
    }

    void describe(Change& change, Traits* traits) const
    {
        const auto records = recordsOf(m_diff, change);
        if (!records) {
            change.kind = Kind::Unreadable;
            change.id = change.title = change.entry().key;
            change.problem = records.error().cause;
            return;
        }
        const auto& [before, after] = *records;
        const bool hasBroken = change.before != nullptr && after.problem && !before.problem;
        // What has stopped parsing is known by its old name.
        const auto& named = change.after == nullptr || hasBroken ? before : after;
        change.id = named.id;
        change.source = named.source;
        change.collection = named.collection;
        change.title = named.title.empty() ? named.id : named.title;
        if (change.before == nullptr || change.after == nullptr)
            change.kind = change.after == nullptr ? Kind::Removed : Kind::Added;
        else
            describePair(change, before, after);
        if (hasBroken) {
            change.kind = Kind::Broken;
            change.problem = after.problem.value_or(QString());
        }
        if (traits == nullptr)
            return;
        traits->likeness = named.likeness;
        if (!m_isByContent || hasBroken || (change.kind == Kind::Changed && !change.differences.has("text")))
            return;
        traits->before = change.before != nullptr ? matchableOf(before) : nullptr;
        traits->after = change.after != nullptr ? matchableOf(after) : nullptr;
    }

    void describePair(Change& change, const Record& before, const Record& after) const
    {
        change.differences = differencesOf(before, after, m_isExcerpt);
        change.kind = change.hasMoved() && !m_isExcerpt ? Kind::Renamed : Kind::Changed;
        change.oldId = before.id;
        if (!m_isByContent || !change.hasMoved())
            return;
        // A rebuild may end a chunk earlier. That is an edit, and not what is left of the old record.
        change.differences.cut = Cut::None;
        change.hasOnlyNewId = change.differences.aspects.empty();
        if (change.differences.has("text") || change.differences.has("vectors"))
            change.kind = Kind::Changed;
    }

    void pairByContent()
    {
        auto& changes = m_diff.changes;
        std::vector<std::size_t> beforeAt;
        std::vector<std::size_t> afterAt;
        const auto sideOf = [&](const VersionContents& version, const auto& places, const Entry* Change::* side) {
            return MatchSide{.textAt = [&, side](std::size_t place) {
                return recordOf(version, *(changes[places[place]].*side)).value_or(Record()).joinedText();
            }};
        };
        auto before = sideOf(*m_diff.before, beforeAt, &Change::before);
        auto after = sideOf(*m_diff.after, afterAt, &Change::after);
        for (std::size_t index = 0; index < m_traits.size(); ++index) {
            auto& [likeness, old, now] = m_traits[index];
            if (old && now) {
                old->partner = afterAt.size();
                now->partner = beforeAt.size();
            }
            if (old) {
                before.records.push_back(std::move(*old));
                beforeAt.push_back(index);
            }
            if (now) {
                after.records.push_back(std::move(*now));
                afterAt.push_back(index);
            }
        }
        m_traits.clear();
        matchByContent(before, after, m_progress);
        replacePairs(before.records, beforeAt, after.records, afterAt);
    }

    /// Empties each change whose sides have found other partners, and adds the new pairs. `beforeAt` and `afterAt` say
    /// which change each record came from.
    void replacePairs(const std::vector<Matchable>& before, const std::vector<std::size_t>& beforeAt,
                      const std::vector<Matchable>& after, const std::vector<std::size_t>& afterAt)
    {
        auto& changes = m_diff.changes;
        const auto known = changes.size();
        std::vector<Change> pairs;
        std::vector<std::size_t> outdated;
        for (std::size_t place = 0; place < before.size(); ++place) {
            const auto& change = changes[beforeAt[place]];
            const auto partner = before[place].partner;
            const auto* now = partner ? changes[afterAt[*partner]].after : nullptr;
            if (now == change.after)
                continue;
            pairs.push_back({.before = change.before, .after = now});
            outdated.insert(outdated.end(), {beforeAt[place], partner ? afterAt[*partner] : beforeAt[place]});
        }
        for (std::size_t place = 0; place < after.size(); ++place) {
            if (const auto& change = changes[afterAt[place]]; !after[place].partner && change.before != nullptr)
                pairs.push_back({.after = change.after});
        }
        for (const auto index : outdated)
            changes[index] = {};
        std::ranges::move(pairs, std::back_inserter(changes));
        describeFrom(known);
    }

    /// Renaming pages changes the links in those that were renamed too. "" for a page that is little more than links.
    std::string hashWithoutLinks(const Change& change, const HasPages& pages) const
    {
        constexpr qsizetype shortestText = 200;
        const auto& version = change.before != nullptr ? *m_diff.before : *m_diff.after;
        const auto page = change.entry().isItem ? recordOf(version, change.entry()).value_or(Record()) : Record();
        const auto text = pages.withoutLinkTargets(fromUtf8Lossy(page.joinedText()));
        return text.size() >= shortestText ? ContentHash::of(text.toStdString()).hex() : "";
    }

    /// Joins a removed and an added item that have the same non-empty trait.
    template <typename Trait>
    void pairLeftovers(const Trait& traitOf)
    {
        auto& changes = m_diff.changes;
        std::multimap<std::string, std::size_t> removed;
        for (std::size_t index = 0; index < changes.size(); ++index) {
            if (changes[index].kind == Kind::Removed && !changes[index].entry().isOwnFile())
                removed.emplace(traitOf(index), index);
        }
        removed.erase("");
        for (std::size_t index = 0; index < changes.size() && !removed.empty() && !m_progress.cancelled(); ++index) {
            auto& change = changes[index];
            const auto found = change.kind == Kind::Added && !change.entry().isOwnFile() ? removed.find(traitOf(index))
                                                                                         : removed.end();
            if (found == removed.end())
                continue;
            change.before = std::exchange(changes[found->second], {}).before;
            removed.erase(found);
            describe(change, nullptr);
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
    bool m_isByContent;
    /// By the place of a change.
    std::vector<Traits> m_traits;
};

Result<Record> recordOrNone(const VersionContents& version, const Entry* entry)
{
    return entry == nullptr ? Record() : recordOf(version, *entry);
}

/// Drops the fields that differ only because the id does.
void dropFieldsOfIds(Record& before, Record& after)
{
    const auto old = fieldsApartFromIds(before);
    const auto now = fieldsApartFromIds(after);
    std::erase_if(before.fields, [&](const auto& field) {
        const auto other = after.fields.find(field.first);
        if (other == after.fields.end() || other->second == field.second)
            return false;
        const bool isOfId =
            !old.contains(field.first) || !now.contains(field.first) || old.at(field.first) == now.at(field.first);
        if (isOfId)
            after.fields.erase(other);
        return isOfId;
    });
}

} // namespace

void findChanges(Diff& diff, Progress& progress)
{
    Comparison(diff, progress).run();
}

Result<std::pair<Record, Record>> recordsOf(const Diff& diff, const Change& change)
{
    auto before = recordOrNone(*diff.before, change.before);
    BINDERY_TRY(before);
    auto after = recordOrNone(*diff.after, change.after);
    BINDERY_TRY(after);
    if (change.before != nullptr && change.after != nullptr) {
        std::erase_if(before->fields, [&](const auto& field) { return diff.fieldsOnlyBefore.contains(field.first); });
        std::erase_if(after->fields, [&](const auto& field) { return diff.fieldsOnlyAfter.contains(field.first); });
    }
    if (change.hasMoved() && isMatchedByContent(*diff.before))
        dropFieldsOfIds(*before, *after);
    return std::pair(std::move(*before), std::move(*after));
}

} // namespace bindery
