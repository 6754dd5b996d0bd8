#include "model/formats/lance/Table.h"

#include "model/Tr.h"
#include "model/io/Paths.h"
#include "model/io/Text.h"

#include <algorithm>

namespace bindery::lance {

std::size_t Entry::files() const
{
    if (!status)
        return 0;
    return status->kind == FileKind::Folder ? folder.files() : 1;
}

std::uint64_t Entry::bytes() const
{
    return status && status->kind != FileKind::Folder ? status->size : folder.bytes();
}

VersionSet::VersionSet(std::span<const Version> versions, const std::function<bool(const Version&)>& isIn)
{
    for (const auto& version : versions)
        m_countsBefore.push_back(m_countsBefore.back() + (isIn(version) ? 1 : 0));
}

bool VersionSet::holds(const Entry& entry) const
{
    return std::ranges::any_of(entry.holders,
                               [this](Run run) { return m_countsBefore[run.end] > m_countsBefore[run.first]; });
}

std::string Table::pathOf(std::string_view inner) const
{
    return joinPath(path, inner);
}

void Table::markLost(Entry& entry, Error error)
{
    entry.loss = std::move(error);
    for (const auto [first, end] : entry.holders) {
        for (auto& version : std::span(versions).subspan(first, end - first))
            (entry.kind == Entry::Kind::Index ? version.lacksIndex : version.lacksRows) = true;
    }
}

bool Table::hasTornManifest() const
{
    return std::ranges::any_of(versions, &Version::isTorn);
}

bool Table::isUnfinished() const
{
    bool hasStagedFirst = false;
    for (const auto& [inner, entry] : entries) {
        const auto file = nameOf(inner);
        const auto staged = ManifestName::of(file.substr(0, file.find_first_of("#-")));
        if (entry.kind == Entry::Kind::Temporary && staged && staged->version == 1)
            hasStagedFirst = true;
        else if (staged || entry.kind == Entry::Kind::Deletions || entry.kind == Entry::Kind::Index
                 || (entry.kind == Entry::Kind::Transaction && numberIn(file, 0) != 0))
            return false;
    }
    return hasStagedFirst && !lostVersion;
}

bool Table::isTable() const
{
    return unreadable || lostVersion
           || std::ranges::any_of(entries, [](const auto& it) { return it.second.kind != Entry::Kind::Other; });
}

QString Table::whyReadOnly() const
{
    if (unreadable)
        return Tr::tr("Part of the table cannot be read. %1.").arg(unreadable->text());
    if (!sharing.isEmpty())
        return sharing;
    if (hasBothNamings)
        return Tr::tr("Its manifests are named in two ways, so nobody can tell which is the newest.");
    if (lostVersion)
        return Tr::tr("Files that no manifest names may hold the only copy of committed rows. Restore the missing "
                      "manifests from a backup.");
    return {};
}

QString Table::whyUncertain() const
{
    if (auto reason = whyReadOnly(); !reason.isEmpty())
        return reason;
    if (versions.empty() || hasTornManifest())
        return Tr::tr("While a manifest is damaged, nobody can tell which files it needs. Repair that first.");
    if (versions.back().lacksRows)
        return Tr::tr("The newest version has lost files, and an older one may have the only copy of their rows. "
                      "Repair that first.");
    return {};
}

std::vector<std::string> Table::orphans() const
{
    std::vector<std::string> found;
    if (!whyUncertain().isEmpty())
        return found;
    for (const auto& [inner, entry] : entries) {
        if (entry.isUnnamed() && entry.files() > 0)
            found.push_back(inner);
    }
    return found;
}

} // namespace bindery::lance
