#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/lance/FragmentReader.h"
#include "model/formats/lance/TableFiles.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"

#include <algorithm>

namespace bindery::lance {
namespace {

using Kind = Entry::Kind;

void extend(std::vector<Run>& runs, std::uint32_t version)
{
    if (!runs.empty() && runs.back().end >= version)
        runs.back().end = version + 1;
    else
        runs.push_back({version, version + 1});
}

/// Reads the manifests of one table, oldest first, and notes which versions name each file.
class HistoryReader
{
public:
    HistoryReader(const ReadOnlyTree& tree, Table& table)
        : m_tree(tree)
        , m_reader(tree)
        , m_table(table)
    {
    }

    void read(std::uint32_t place)
    {
        auto& version = m_table.versions[place];
        const auto inner = version.name.pathIn({});
        auto& own = m_table.entries.at(inner);
        extend(own.holders, place);
        auto read = attempt(m_table.pathOf(inner), [&] {
            const auto bytes = valueOf(m_reader.read(m_table.pathOf(inner), own.status->kind, limits::fileBytes));
            take(ManifestParts::of(bytes), place);
            if (place + 1 == m_table.versions.size())
                m_table.live = Manifest::of(bytes, version.number());
        });
        if (read)
            return;
        // One that has vanished since the listing is no damage: the owner is cleaning up.
        if (read.error().kind != Error::Kind::Damaged)
            m_table.unreadable = read.error();
        version.problem = std::move(read.error());
    }

    /// Gives the files of the fragments their holders, and checks that they are there.
    void finish(const Progress& progress)
    {
        std::map<std::string, std::uint64_t> sizes;
        for (const auto& [hash, known] : m_fragments) {
            const auto& fragment = known.fragment;
            if (fragment.liesElsewhere || known.holders.empty())
                continue;
            for (const auto& file : fragment.files) {
                name(file.path, Kind::Data, known.holders);
                sizes[file.path] = std::max(sizes[file.path], file.size);
            }
            if (!fragment.deletionPath.empty())
                name(fragment.deletionPath, Kind::Deletions, known.holders);
        }
        checkDataFiles({sizes.begin(), sizes.end()}, progress);
        for (auto& [inner, entry] : m_table.entries) {
            if (entry.kind == Kind::Deletions && !entry.holders.empty() && entry.bytes() == 0)
                m_table.markLost(entry, entry.status ? damage(inner, Tr::tr("It is empty")) : missing(inner));
        }
        for (const auto& [inner, index] : m_indices)
            checkIndex(index);
    }

private:
    /// Thousands of versions have the same fragments in the same order, so each is decoded once, and remembers which
    /// one followed it.
    struct Known {
        Fragment fragment;
        std::vector<Run> holders;
        std::pair<const ContentHash, Known>* next = nullptr;
    };

    Error damage(std::string_view inner, const QString& cause) const
    {
        return {0, m_table.pathOf(inner), cause, Error::Kind::Damaged};
    }
    Error missing(std::string_view inner) const { return {ENOENT, m_table.pathOf(inner), Tr::tr("It is missing")}; }

    void share(const QString& reason)
    {
        if (m_table.sharing.isEmpty())
            m_table.sharing = reason;
    }

    void name(const std::string& inner, Kind kind, std::span<const Run> holders)
    {
        auto& entry = m_table.entries[inner];
        entry.kind = kind;
        entry.holders.insert(entry.holders.end(), holders.begin(), holders.end());
    }

    void findFragments(const Message& message)
    {
        m_named.clear();
        for (const auto& member : message.members()) {
            if (member.tag != tags::fragment)
                continue;
            const auto hash = ContentHash::of(member.bytes);
            auto*& next = m_named.empty() ? m_first : m_named.back()->next;
            if (next == nullptr || next->first != hash) {
                const auto found = m_fragments.find(hash);
                next = found != m_fragments.end()
                           ? &*found
                           : &*m_fragments.emplace(hash, Known{Fragment::of(member.bytes)}).first;
            }
            m_named.push_back(&next->second);
        }
    }

    /// Nothing is noted until all of the manifest has been decoded.
    void take(const ManifestParts& parts, std::uint32_t place)
    {
        auto& version = m_table.versions[place];
        auto manifest = Manifest::withoutFragments(parts, version.number());
        findFragments(parts.message);
        version.time = manifest.time;
        bool liesElsewhere = !manifest.basePaths.empty();
        for (auto* known : m_named) {
            extend(known->holders, place);
            version.rows += known->fragment.liveRows();
            liesElsewhere = liesElsewhere || known->fragment.liesElsewhere;
            manifest.hasUnknownFlags = manifest.hasUnknownFlags || known->fragment.hasUnknownParts;
        }
        for (auto& index : manifest.indices) {
            liesElsewhere = liesElsewhere || index.liesElsewhere;
            extend(m_table.entries[index.path].holders, place);
            m_indices.try_emplace(index.path, index);
        }
        if (const auto found = m_table.entries.find(manifest.transactionPath); found != m_table.entries.end())
            extend(found->second.holders, place);
        m_table.basePaths.insert(manifest.basePaths.begin(), manifest.basePaths.end());
        if (liesElsewhere)
            share(Tr::tr("The table uses files outside its folder, as a shallow clone does, and Bindery never follows "
                         "a path out of the store."));
        if (manifest.hasUnknownFlags)
            share(Tr::tr("The table uses a feature of a newer Lance, which can name files in a way that Bindery does "
                         "not know."));
    }

    void checkDataFiles(const std::vector<std::pair<std::string, std::uint64_t>>& files, const Progress& progress)
    {
        std::vector<Result<>> results(files.size());
        inParallel(files.size(), 256, [&](std::size_t begin, std::size_t end) {
            Budget budget;
            Arena arena(budget);
            for (auto at = begin; at < end && !progress.cancelled(); ++at) {
                const auto path = m_table.pathOf(files[at].first);
                results[at] = attempt(
                    path, [&] { checkedFooterOf(OpenFile(valueOf(m_tree.openFile(path))), files[at].second, arena); });
            }
        });
        for (std::size_t at = 0; at < files.size(); ++at) {
            const auto& inner = files[at].first;
            if (results[at])
                continue;
            if (const auto& error = results[at].error(); isLoss(error))
                m_table.markLost(m_table.entries.at(inner), error.isAbsent() ? missing(inner) : error);
            else
                m_table.unreadable = error;
        }
    }

    void checkIndex(const Index& index)
    {
        auto& entry = m_table.entries.at(index.path);
        entry.kind = Kind::Index;
        if (entry.status && entry.status->kind == FileKind::Symlink)
            m_table.unreadable = Error::system(ELOOP, m_table.pathOf(index.path));
        if (!index.needsFolder || index.liesElsewhere)
            return;
        if (entry.files() == 0)
            return m_table.markLost(entry, missing(index.path));
        const auto& found = entry.folder.entries;
        const auto isEmpty = [](const auto& file) {
            return file.second.kind == FileKind::Regular && file.second.size == 0;
        };
        const auto differs = [&](const auto& noted) {
            return !found.contains(noted.first) || found.at(noted.first).size != noted.second;
        };
        if (index.files.empty() ? std::ranges::any_of(found, isEmpty) : std::ranges::any_of(index.files, differs))
            m_table.markLost(entry, damage(index.path, Tr::tr("A file in it is missing or cut short")));
    }

    const ReadOnlyTree& m_tree;
    BulkReader m_reader;
    Table& m_table;
    /// By the hash of their message.
    std::map<ContentHash, Known> m_fragments;
    std::pair<const ContentHash, Known>* m_first = nullptr;
    /// Those of the manifest that is being read.
    std::vector<Known*> m_named;
    std::map<std::string, Index> m_indices;
};

void applyTags(const ReadOnlyTree& tree, Table& table)
{
    const auto tags = readTags(tree, table.path);
    if (!tags)
        table.unreadable = tags.error();
    for (const auto& [name, number] : tags.value_or(std::vector<Tag>())) {
        if (number && !*number)
            continue;
        const auto version = std::ranges::find(table.versions, number.value_or(0).value_or(0), &Version::number);
        if (!number)
            table.brokenTags.push_back(number.error());
        else if (version == table.versions.end())
            table.brokenTags.push_back({ENOENT, joinPath(table.pathOf(folders::tags), name + ".json"),
                                        Tr::tr("Its version, %1, no longer exists").arg(**number)});
        else
            version->tags.push_back(name);
    }
}

/// The version that a file shows to have existed, or 0.
std::uint64_t versionShownBy(const ReadOnlyTree& tree, const Table& table, std::string_view inner, const Entry& entry)
{
    // A writer names these after the version that it started from.
    if (entry.isUnnamed() && (entry.kind == Kind::Transaction || entry.kind == Kind::Deletions))
        return numberIn(nameOf(inner), entry.kind == Kind::Transaction ? 0 : 1).value_or(0);
    if (inner != hintPath && inner != latestPath)
        return 0;
    const auto bytes = tree.read(table.pathOf(inner), limits::fileBytes).value_or("");
    auto version =
        inner == hintPath ? json::count(json::object(bytes).value_or(json::Object())["version"]).value_or(0) : 0;
    if (inner == latestPath)
        std::ignore = attempt({}, [&] { version = ManifestParts::of(bytes).message.number(tags::version); });
    return version;
}

void findLostVersion(const ReadOnlyTree& tree, Table& table)
{
    auto newest = table.versions.empty() ? 0 : table.versions.back().number();
    for (const auto& [inner, entry] : table.entries) {
        if (const auto shown = versionShownBy(tree, table, inner, entry); shown > newest) {
            newest = shown;
            table.lostVersion.emplace(shown, inner);
        }
    }
    // The owner may have committed since the manifests were listed.
    if (table.lostVersion && !table.versions.empty()
        && tree.status(ManifestName{newest, table.versions.back().name.isInverted}.pathIn(table.path)))
        table.lostVersion.reset();
}

bool hasBranches(const Table& table)
{
    return std::ranges::any_of(table.entries, [](const auto& it) {
        const auto isBranch = [](const auto& file) { return file.first.starts_with("branches/"); };
        const auto& [inner, entry] = it;
        return (inner == "tree" && entry.files() > 0)
               || (inner == folders::references && std::ranges::any_of(entry.folder.entries, isBranch))
               || (inner.starts_with("_versions/d") && inner.ends_with(".manifest"));
    });
}

} // namespace

Result<Table> Table::scan(const ReadOnlyTree& tree, const std::string& path, Progress& progress)
{
    Table table{tableNameOf(tree.root(), path), path};
    if (auto listed = listFiles(tree, table); !listed)
        table.unreadable = std::move(listed.error());
    const auto isInverted = [](const Version& version) { return version.name.isInverted; };
    table.hasBothNamings =
        std::ranges::any_of(table.versions, isInverted) && !std::ranges::all_of(table.versions, isInverted);
    if (hasBranches(table))
        table.sharing = Tr::tr("The table has a branch or a detached version, which may use any of its files.");
    // Without a whole listing, every file that was not listed would seem to be missing.
    if (table.unreadable) {
        table.versions.clear();
        table.entries.clear();
        return table;
    }
    HistoryReader history(tree, table);
    progress.begin(Progress::Phase::Listing, table.versions.size());
    for (std::uint32_t place = 0; place < table.versions.size() && !progress.cancelled(); ++place, progress.advance())
        history.read(place);
    history.finish(progress);
    if (progress.cancelled())
        return cancelledReading();
    if (table.hasBothNamings)
        table.live.reset();
    applyTags(tree, table);
    findLostVersion(tree, table);
    return table;
}

} // namespace bindery::lance
