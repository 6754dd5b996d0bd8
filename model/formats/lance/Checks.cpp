#include "model/Tr.h"
#include "model/formats/lance/Codes.h"
#include "model/formats/lance/Scan.h"

#include <algorithm>

namespace bindery::lance {
namespace {

/// Every finding about a table has the table's folder for its subject, by which its repair finds it.
class TableChecks
{
public:
    TableChecks(const Table& table, const Rows& rows, Inspection& inspection)
        : m_table(table)
        , m_rows(rows)
        , m_inspection(inspection)
    {
    }

    void run()
    {
        checkReach();
        if (m_table.hasBothNamings)
            add(kinds::bothNamings, Severity::Error, m_table.pathOf(folders::versions),
                Tr::tr("Some manifests count up and others count down, as when two copies of a table are merged. "
                       "LanceDB cannot open it."),
                Tr::tr("Restore the table from a backup, or move the manifests of the other copy out of this folder."));
        else if (m_table.versions.empty() && !m_table.unreadable)
            checkWithoutManifest();
        else
            checkManifests();
        if (m_table.live)
            checkLiveFiles(*m_table.live);
        for (const auto& tag : m_table.brokenTags)
            add(kinds::brokenTag, Severity::Warning, tag.path, asSentence(tag.cause),
                Tr::tr("Delete this file, and tag the version again if it still exists."));
        checkOrphans();
    }

private:
    Finding& add(const FindingKind& kind, Severity severity, const std::string& path, const QString& message,
                 const QString& remedy)
    {
        auto& finding = m_inspection.findings.emplace_back(&kind, severity, path, Position(), message, remedy);
        finding.subject = m_table.path;
        finding.key = m_table.name;
        return finding;
    }

    void checkReach()
    {
        if (const auto& error = m_table.unreadable)
            add(kinds::unmeasured, Severity::Warning, error->path, asSentence(error->cause),
                Tr::tr("Make it readable, with the real folder in the place of any link, and scan again."))
                .cause = "unreadable";
        if (const auto& error = m_rows.problem)
            add(kinds::unmeasured, Severity::Info, error->path, Tr::tr("Rows were left unread. %1.").arg(error->cause),
                {})
                .cause = "rows";
        for (const auto& [column, reason] : m_rows.unread)
            add(kinds::unreadColumn, Severity::Info, m_table.path,
                Tr::tr("The column “%1” is not shown, compared or exported. %2.").arg(excerpt(column), reason), {})
                .subject += '/' + column;
        if (!m_table.sharing.isEmpty())
            add(kinds::readOnly, Severity::Info, m_table.path, m_table.sharing,
                Tr::tr("Use LanceDB's own optimize() to free space in it."));
    }

    void checkWithoutManifest()
    {
        if (m_table.isUnfinished())
            add(kinds::unfinished, Severity::Warning, m_table.path,
                Tr::tr("A program was stopped while it created this table. LanceDB lists it, and then says that it was "
                       "not found."),
                Tr::tr("Set the folder aside, or let the program create the table again."));
        else
            add(kinds::noManifest, Severity::Error, m_table.path,
                Tr::tr("It has files and no manifest. LanceDB lists the table, and then says that it was not found."),
                Tr::tr("Restore its folder “_versions” from a backup."));
    }

    void checkManifests()
    {
        for (const auto& version : m_table.versions) {
            if (!version.isTorn() || version.problem->isAbsent())
                continue;
            const auto& error = *version.problem;
            if (&version == &m_table.versions.back())
                add(kinds::tornNewest, Severity::Error, error.path,
                    Tr::tr("%1. This is version %2, the newest, and LanceDB never falls back to an older one.")
                        .arg(error.cause, QString::number(version.number())),
                    Tr::tr("Go back to the newest version that is whole."));
            else
                add(kinds::tornOld, Severity::Warning, error.path,
                    Tr::tr("%1. This is version %2. The table works, but LanceDB can neither list its versions nor "
                           "clean them up.")
                        .arg(error.cause, QString::number(version.number())),
                    Tr::tr("Set that version aside."));
        }
        if (const auto& lost = m_table.lostVersion)
            add(kinds::lostCommits, Severity::Error, m_table.pathOf(lost->second),
                Tr::tr("It shows that there was a version %1, and the newest manifest is of version %2. LanceDB serves "
                       "the older rows without a word.")
                    .arg(lost->first)
                    .arg(m_table.versions.back().number()),
                Tr::tr("Restore the manifests from a backup. Without one, keep a copy of the table, and add the "
                       "missing rows again in the application."));
    }

    const Error* lossOf(const std::string& inner) const
    {
        const auto found = m_table.entries.find(inner);
        return found != m_table.entries.end() && found->second.loss ? &*found->second.loss : nullptr;
    }

    void addLoss(const FindingKind& kind, Severity severity, const Error& error, const QString& effect,
                 const QString& remedy)
    {
        add(kind, severity, error.path, asSentence(error.cause) + ' ' + effect, remedy).cause =
            error.isAbsent() ? "missing" : "damaged";
    }

    void checkLiveFiles(const Manifest& live)
    {
        for (const auto& fragment : live.fragments) {
            for (const auto& file : fragment.files) {
                if (const auto* error = fragment.liesElsewhere ? nullptr : lossOf(file.path))
                    addLoss(
                        kinds::lostData, Severity::Error, *error,
                        Tr::tr(
                            "LanceDB still counts its %n row(s), and fails in every scan and search that meets them.",
                            nullptr, plural(fragment.liveRows())),
                        Tr::tr("Restore the file from a backup, or go on without those rows."));
            }
            if (const auto* error = lossOf(fragment.deletionPath))
                addLoss(
                    kinds::lostDeletions, Severity::Error, *error,
                    Tr::tr("It says which rows of a fragment are deleted, and every scan and search fails without it."),
                    Tr::tr("Restore the file from a backup, or let the deleted rows come back."));
        }
        for (const auto& index : live.indices) {
            if (const auto* error = lossOf(index.path))
                addLoss(kinds::lostIndex, Severity::Warning, *error,
                        Tr::tr("This is the index “%1”. The rows are whole, but a search that uses it fails.")
                            .arg(excerpt(index.name)),
                        Tr::tr("Drop the index, and then create it again in the application."));
        }
    }

    void checkOrphans()
    {
        std::size_t files = 0;
        std::uint64_t bytes = 0;
        for (const auto& inner : m_table.orphans()) {
            files += m_table.entries.at(inner).files();
            bytes += m_table.entries.at(inner).bytes();
        }
        if (files > 0)
            add(kinds::leftovers, Severity::Warning, m_table.path,
                Tr::tr("No manifest names these files, which take %1. A write that was cut short or a cleanup has left "
                       "them behind.")
                    .arg(sizeText(bytes)),
                Tr::tr("Set them aside."))
                .count = files;
    }

    const Table& m_table;
    const Rows& m_rows;
    Inspection& m_inspection;
};

void checkOldVersions(const Scan& scan, Inspection& inspection)
{
    std::size_t count = 0;
    for (const auto& table : scan.tables) {
        for (const auto& version : table.versions)
            count += !version.problem && version.tags.empty() && &version != &table.versions.back() ? 1U : 0U;
    }
    if (count > 0)
        inspection.findings.push_back(
            {.kind = &kinds::oldVersions,
             .severity = Severity::Info,
             .message = Tr::tr("LanceDB keeps every version, with each file that a later write has replaced, until a "
                               "program cleans up."),
             .remedy = Tr::tr("Remove those that you no longer need. The newest and the tagged ones stay."),
             .count = count});
}

} // namespace

void check(const Scan& scan, Inspection& inspection)
{
    auto aboutContent = std::exchange(inspection.findings, {});
    for (std::size_t table = 0; table < scan.tables.size(); ++table)
        TableChecks(scan.tables[table], scan.rows[table], inspection).run();
    std::ranges::move(aboutContent, std::back_inserter(inspection.findings));
    checkOldVersions(scan, inspection);
    const auto mayOpen = [](const Table& table) { return table.live || table.unreadable; };
    const auto isError = [](const Finding& finding) { return finding.severity == Severity::Error; };
    if (std::ranges::none_of(scan.tables, mayOpen) && std::ranges::any_of(inspection.findings, isError))
        inspection.overallVerdict = Verdict::Corrupt;
}

} // namespace bindery::lance
