#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/Holdings.h"
#include "repair/formats/wiki/Planning.h"

#include <algorithm>
#include <unordered_set>

namespace bindery::wiki {
namespace {

/// Whether it has a whole line that the real log lacks.
bool hasNewLogLines(std::string_view bytes, std::string_view log)
{
    const auto known = linesOf(log);
    const std::unordered_set<std::string_view> set(known.begin(), known.end());
    return std::ranges::any_of(linesOf(bytes.substr(0, lineStart(bytes, bytes.size()))),
                               [&](std::string_view line) { return !line.empty() && !set.contains(line); });
}

bool looksLikeWholeIndex(const Scan& scan, const std::string& path, const std::string& bytes, const std::string& real)
{
    const auto isPartOf = [&](std::string_view whole) {
        return whole.size() > bytes.size() && whole.starts_with(bytes);
    };
    const auto listed = holdingsOf(scan, path, real);
    // Even a fragment may have the only line of a page that fails.
    for (const auto& held : holdingsOf(scan, path, bytes)) {
        const auto* page = scan.findPage(scan.inBundle(held.first + ".md"));
        if (page != nullptr && !page->isOk() && !listed.contains(held.first))
            return true;
    }
    return bytes.contains(pkHeading) && (bytes.contains("* [") || bytes.contains(pkNoEntries)) && bytes.ends_with('\n')
           && !(scan.pkIndex && isPartOf(scan.pkIndex->rendered));
}

/// Whether it may be a finished update that only missed its rename, as opposed to a fragment or a duplicate.
bool mayBeComplete(const Scan& scan, const TemporaryFile& file, const std::string& bytes, const std::string& real)
{
    if (real.starts_with(bytes))
        return false;
    if (nameOf(file.intendedPath) == logName)
        return hasNewLogLines(bytes, real);
    if (nameOf(file.intendedPath) == indexName)
        return looksLikeWholeIndex(scan, file.intendedPath, bytes, real);
    return trimmed(bytes).size() == 64;
}

} // namespace

void planTemporaryFiles(Planning& planning)
{
    for (const auto& file : planning.scan().temporaryFiles) {
        auto repair =
            planning.start(kinds::leftover, file.path,
                           Tr::tr("Set aside a leftover copy of %1").arg(escapedForDisplay(nameOf(file.intendedPath))));
        const auto bytes = planning.tree().read(file.path, limits::fileBytes);
        const auto real = planning.tree().read(file.intendedPath, limits::fileBytes);
        if (file.writerIsAlive) {
            repair.refuse(Tr::tr("Process %1 is still running, and may be writing it.").arg(file.pid));
        } else if (!bytes || (!real && !real.error().isAbsent())) {
            repair.refuse(
                Tr::tr("It cannot be compared with the real file. %1.").arg((bytes ? real : bytes).error().text()));
        } else if (nameOf(file.intendedPath) == logName && (!real || real->size() < bytes->size())) {
            repair.refuse(
                Tr::tr("The real log is missing or shorter, so this may be the only copy of its history. Compare "
                       "the two, and keep the right one as log.md."));
        } else {
            const bool complete = mayBeComplete(planning.scan(), file, *bytes, real.value_or(""));
            repair.repairClass = complete ? RepairClass::Choice : RepairClass::Safe;
            repair.details << (complete ? Tr::tr("It may be a finished update that never took the real file's place.")
                                        : Tr::tr("It is a fragment or a duplicate, and nothing reads it."));
            if (complete)
                repair.details << quoteLinesOnlyIn(*bytes, real.value_or(""));
            repair.steps = {Step::setAside(file.path, ContentHash::of(*bytes), bytes->size(), !complete)};
            planning.decide(repair);
        }
        planning.add(std::move(repair));
    }
}

} // namespace bindery::wiki
