#include "model/Tr.h"
#include "model/formats/lance/Codes.h"
#include "model/io/Paths.h"
#include "repair/formats/lance/Planning.h"

#include <algorithm>
#include <ranges>

namespace bindery::lance {
namespace {

enum class Worth : std::uint8_t {
    Nothing, ///< A purge that the user confirmed may delete it at once.
    Unknown,
};

void setAside(const Table& table, std::string_view inner, Worth worth, Order order, std::vector<Step>& steps)
{
    const auto found = table.entries.find(inner);
    if (found == table.entries.end() || found->second.files() == 0)
        return;
    const auto& entry = found->second;
    const bool isOrphan = worth == Worth::Nothing;
    steps.push_back(entry.status->kind == FileKind::Folder
                        ? Step::setAside(table.pathOf(inner), entry.folder, isOrphan)
                        : Step::setAsideStamped(table.pathOf(inner), *entry.status, isOrphan));
    steps.back().order = order;
}

/// The files that versions name, and none of those that stay. They must go after the manifests that name them.
/// One that may hold rows goes with the whole repair or not at all, and any other can be left for the next.
void setAsideFilesApartFrom(const VersionSet& kept, const Table& table, Worth worth, std::vector<Step>& steps)
{
    for (const auto& [inner, entry] : table.entries) {
        // A damaged manifest may have named any file that no other one does.
        const bool wasNamed = !entry.holders.empty() || (entry.isUnnamed() && table.hasTornManifest());
        if (entry.kind != Entry::Kind::Manifest && wasNamed && !kept.holds(entry))
            setAside(table, inner, worth, worth == Worth::Nothing ? Order::Free : Order::Prerequisite, steps);
    }
}

QString whyTagsAreUnknown(const Table& table)
{
    const auto broken = std::ranges::find_if_not(table.brokenTags, &Error::isAbsent);
    return broken == table.brokenTags.end()
               ? QString()
               : Tr::tr("A tag cannot be read, and may be for any version. %1.").arg(broken->text());
}

QString whyVersionsStay(const Table& table, const std::function<bool(const Version&)>& goes)
{
    const auto tagged =
        std::ranges::find_if(table.versions, [&](const Version& it) { return goes(it) && !it.tags.empty(); });
    if (auto reason = table.whyReadOnly(); !reason.isEmpty())
        return reason;
    if (tagged == table.versions.end())
        return whyTagsAreUnknown(table);
    return Tr::tr("Version %1 would have to go, and it is tagged “%2”. Restore it from a backup, or delete the tag's "
                  "file in “_refs/tags”.")
        .arg(QString::number(tagged->number()), excerpt(tagged->tags.front()));
}

/// A writer leaves its transaction file just before it stages its manifest. So one that started from the newest
/// version, with no manifest staged, may as well belong to a commit whose manifest is lost. Only a hint can rule that
/// out.
bool mayBeCommitted(const Table& table, std::span<const std::string> orphans)
{
    const auto newest = table.versions.back().name;
    const auto isOnNewest = [&](const std::string& inner) {
        return table.entries.at(inner).kind == Entry::Kind::Transaction && numberIn(nameOf(inner), 0) == newest.version;
    };
    const auto isStaged = [next = ManifestName{newest.version + 1, newest.isInverted}.pathIn({})](
                              const std::string& inner) { return inner.starts_with(next); };
    return !table.entries.contains(hintPath) && std::ranges::any_of(orphans, isOnNewest)
           && std::ranges::none_of(orphans, isStaged);
}

void setTableAside(const Planning& planning, const Table& table, Repair repair)
{
    if (const auto reason = table.whyReadOnly(); !reason.isEmpty())
        return planning.add(std::move(repair), reason);
    if (table.path.empty())
        return planning.add(std::move(repair), Tr::tr("The table is the whole store. Move its folder away yourself."));
    const auto folder = planning.scan.tree->openFolder(table.path);
    const auto stamp = folder ? FolderStamp::of(folder->get(), table.path) : std::unexpected(folder.error());
    if (stamp)
        repair.steps.push_back(Step::setAside(table.path, *stamp, false));
    repair.details << Tr::tr("The program can then create the table again.");
    planning.add(std::move(repair), stamp ? QString() : asSentence(stamp.error().text()));
}

void planGoingBack(const Planning& planning, const Table& table)
{
    auto repair = planning.start(table, kinds::tornNewest, RepairClass::Choice, {});
    const auto oldOnes = planning.start(table, kinds::tornOld, {}, {}).answers;
    repair.answers.insert(repair.answers.end(), oldOnes.begin(), oldOnes.end());
    const auto whole = std::ranges::find_if(table.versions.rbegin(), table.versions.rend(), &Version::hasAllRows);
    if (whole == table.versions.rend()) {
        repair.title = Tr::tr("Set the table “%1” aside").arg(excerpt(table.name));
        repair.losses = {lossOfUnknownRows(table, Tr::tr("No version of it is whole, so all its rows go."))};
        return setTableAside(planning, table, std::move(repair));
    }
    const auto goes = [&](const Version& version) { return version.isTorn() || version.number() > whole->number(); };
    repair.title = Tr::tr("Take “%1” back to version %2").arg(excerpt(table.name), QString::number(whole->number()));
    repair.details << Tr::tr("That is the newest version whose files are whole. It has %n row(s).", nullptr,
                             plural(whole->rows));
    if (whole->time)
        repair.details << Tr::tr("It was made on %1.").arg(timeText(*whole->time));
    repair.details << Tr::tr("LanceDB will use the next number again, so undo works only until its next write.");
    repair.losses = {lossOfUnknownRows(
        table, Tr::tr("Whatever was written after version %1 is lost. Its files are kept until you purge.")
                   .arg(whole->number()))};
    for (const auto pointer : {hintPath, latestPath})
        setAside(table, pointer, Worth::Unknown, Order::Prerequisite, repair.steps);
    for (const auto& version : table.versions | std::views::reverse | std::views::filter(goes))
        setAside(table, version.name.pathIn({}), Worth::Unknown,
                 version.number() > whole->number() ? Order::Commit : Order::Prerequisite, repair.steps);
    setAsideFilesApartFrom({table.versions, std::not_fn(goes)}, table, Worth::Unknown, repair.steps);
    repair.mayUncover = hiddenDamageOf(table);
    planning.add(std::move(repair), whyVersionsStay(table, goes));
}

/// How many versions of each table stay, or those of how many days.
struct Keeping {
    std::uint64_t count = 1;
    bool isInDays = false;

    static std::optional<Keeping> of(std::string_view option)
    {
        constexpr std::uint64_t most = 1'000'000;
        const bool isInDays = option.ends_with('d');
        const auto count =
            option.contains('-') ? 0 : numberIn(option.substr(0, option.size() - (isInDays ? 1 : 0)), 0).value_or(0);
        return count > 0 && count <= most ? std::optional(Keeping{count, isInDays}) : std::nullopt;
    }

    QString label() const
    {
        if (isInDays)
            return Tr::tr("Keep the versions of the last %n day(s)", nullptr, plural(count));
        return count == 1 ? Tr::tr("Keep only the newest version")
                          : Tr::tr("Keep the newest %n version(s)", nullptr, plural(count));
    }

    bool keeps(const Table& table, const Version& version, const QDateTime& now) const
    {
        const auto newer = static_cast<std::uint64_t>(&table.versions.back() - &version);
        if (!isInDays || newer == 0)
            return newer < count || !version.tags.empty();
        return !version.time || *version.time >= now.addDays(-static_cast<qint64>(count)) || !version.tags.empty();
    }
};

/// The usual ones, and any other that the user has named.
std::vector<Repair::Option> keepingOptions(const Repair& repair, const Selection& selection)
{
    std::vector<std::string> ids{"1", "10", "100", "1d", "7d", "30d"};
    for (const auto& [name, option] : selection.chosen) {
        if (Selection::names(name, repair) && Keeping::of(option) && std::ranges::count(ids, option) == 0)
            ids.push_back(option);
    }
    std::vector<Repair::Option> options;
    std::ranges::transform(ids, std::back_inserter(options),
                           [](const std::string& id) { return Repair::Option{id, Keeping::of(id)->label()}; });
    return options;
}

/// Returns how many go.
std::size_t dropOldVersions(const Table& table, const Keeping& keeping, const QDateTime& now, std::vector<Step>& steps)
{
    const auto stays = [&](const Version& version) { return keeping.keeps(table, version, now); };
    for (const auto& version : table.versions | std::views::filter(std::not_fn(stays)))
        setAside(table, version.name.pathIn({}), Worth::Nothing, Order::Prerequisite, steps);
    const VersionSet kept(table.versions, stays);
    setAsideFilesApartFrom(kept, table, Worth::Nothing, steps);
    return table.versions.size() - kept.size();
}

} // namespace

void planOrphans(const Planning& planning, const Table& table)
{
    auto repair = planning.start(table, kinds::leftovers, RepairClass::Safe,
                                 Tr::tr("Set aside the unused files of “%1”").arg(excerpt(table.name)));
    if (repair.answers.empty())
        return;
    repair.details << Tr::tr("Every manifest of the table was read, and none names them.");
    const auto orphans = table.orphans();
    const bool isInDoubt = mayBeCommitted(table, orphans);
    if (isInDoubt) {
        repair.repairClass = RepairClass::Choice;
        repair.details << Tr::tr(
            "Some are from a write after the newest version. Either it never finished, or its manifest is lost and "
            "they hold the only copy of its rows. Check that your latest changes are there.");
    }
    for (const auto& inner : orphans)
        setAside(table, inner, isInDoubt ? Worth::Unknown : Worth::Nothing, Order::Free, repair.steps);
    planning.add(std::move(repair));
}

void planOldVersions(const Planning& planning)
{
    const auto& findings = planning.inspection.findings;
    const auto finding = std::ranges::find(findings, &kinds::oldVersions, &Finding::kind);
    if (finding == findings.end())
        return;
    Repair repair{.id = std::string(kinds::oldVersions.code) + ':',
                  .repairClass = RepairClass::Choice,
                  .title = Tr::tr("Remove old versions"),
                  .concerns = {static_cast<std::size_t>(finding - findings.begin())},
                  .codes = {kinds::oldVersions.code},
                  .hasDefaultOption = true,
                  .dropsOldVersions = true};
    repair.options = keepingOptions(repair, planning.selection);
    planning.selection.decide(repair);
    const auto keeping = Keeping::of(repair.option).value();
    std::size_t dropped = 0;
    bool isPossible = false;
    QStringList refusals;
    for (const auto& table : planning.scan.tables) {
        if (std::ranges::all_of(table.versions,
                                [&](const Version& version) { return Keeping().keeps(table, version, {}); }))
            continue;
        auto reason = table.whyUncertain();
        reason = reason.isEmpty() ? whyTagsAreUnknown(table) : reason;
        isPossible = isPossible || reason.isEmpty();
        if (reason.isEmpty())
            dropped += dropOldVersions(table, keeping, planning.scan.time, repair.steps);
        else
            refusals << Tr::tr("The versions of “%1” stay. %2").arg(excerpt(table.name), reason);
    }
    std::uint64_t bytes = 0;
    for (const auto& step : repair.steps)
        bytes += step.bytes;
    if (dropped == 0)
        repair.details << Tr::tr("With this option, every version stays.");
    else
        repair.details << Tr::tr("This removes %Ln version(s), with %1 in files that no other version has.", nullptr,
                                 plural(dropped))
                              .arg(sizeText(bytes))
                       << Tr::tr("The live rows and all tagged versions stay. What was deleted or replaced before can "
                                 "no longer be compared or made live.");
    repair.details << refusals;
    planning.add(std::move(repair), isPossible ? QString() : refusals.join(' '));
}

void planTornManifests(const Planning& planning, const Table& table)
{
    if (table.hasBothNamings || !table.hasTornManifest())
        return;
    if (table.versions.back().isTorn())
        return planGoingBack(planning, table);
    auto repair = planning.start(table, kinds::tornOld, RepairClass::Choice,
                                 Tr::tr("Set aside the damaged old versions of “%1”").arg(excerpt(table.name)));
    repair.details << Tr::tr(
        "The live rows and every other version stay. Rows that only a damaged version had go with it.");
    for (const auto& version : table.versions | std::views::filter(&Version::isTorn))
        setAside(table, version.name.pathIn({}), Worth::Unknown, Order::Prerequisite, repair.steps);
    // While the live version lacks rows, no file is given up.
    if (table.versions.back().hasAllRows())
        setAsideFilesApartFrom({table.versions, std::not_fn(&Version::isTorn)}, table, Worth::Unknown, repair.steps);
    planning.add(std::move(repair), whyVersionsStay(table, &Version::isTorn));
}

void planWithoutManifest(const Planning& planning, const Table& table)
{
    const auto name = excerpt(table.name);
    if (auto repair =
            planning.start(table, kinds::unfinished, RepairClass::Choice, Tr::tr("Set the table “%1” aside").arg(name));
        !repair.answers.empty()) {
        repair.details << Tr::tr("The rows that it was to start with were never committed, and go with it.");
        setTableAside(planning, table, std::move(repair));
    }
    for (const auto* kind : {&kinds::noManifest, &kinds::lostCommits}) {
        if (auto repair = planning.start(table, *kind, {}, Tr::tr("Bring back the lost versions of “%1”").arg(name));
            !repair.answers.empty())
            planning.add(std::move(repair),
                         Tr::tr("Only a manifest says which files make up a version. Files that none names may hold "
                                "the only copy of committed rows, so they all stay."));
    }
}

} // namespace bindery::lance
