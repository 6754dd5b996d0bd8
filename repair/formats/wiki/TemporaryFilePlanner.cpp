#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/Planning.h"
#include "repair/formats/wiki/Salvage.h"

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

/// A file that leftovers were meant to replace. It is read once, however many they are.
struct Target {
    Target(const Planning& planning, const std::string& path)
        : bytes(planning.tree().read(path, limits::fileBytes))
    {
        if (nameOf(path) != indexName)
            return;
        const auto& scan = planning.scan();
        std::unordered_set<const Page*> listed;
        for (const auto& entry : parsePkIndex(replaced(withoutBom(text()), "\r\n", "\n"), scan.view, {}).entries)
            listed.insert(entry.page);
        for (const auto* page : scan.view) {
            if (!page->isOk() && !listed.contains(page))
                unlistedFailures.insert({lowercased(page->stem), lowercased(page->pathId()), lowercased(page->id)});
        }
    }

    /// Whether the text has a link that may mean one of `unlistedFailures`.
    bool lacksLineIn(std::string_view index) const
    {
        constexpr std::string_view opening = "](/";
        for (auto start = index.find(opening); start != std::string_view::npos;) {
            const auto next = index.find(opening, start + 1);
            const auto link = index.substr(start, next - start).substr(opening.size());
            if (const auto end = link.find(".md)");
                end != std::string_view::npos && unlistedFailures.contains(lowercased(link.substr(0, end))))
                return true;
            start = next;
        }
        return false;
    }

    std::string_view text() const { return bytes ? std::string_view(*bytes) : ""; }

    Result<std::string> bytes;
    /// For an index, every name in lower case of the pages that fail and that it has no line for.
    std::unordered_set<std::string> unlistedFailures;
};

bool looksLikeWholeIndex(const Scan& scan, const std::string& bytes, const Target& real)
{
    const auto isPartOf = [&](std::string_view whole) {
        return whole.size() > bytes.size() && whole.starts_with(bytes);
    };
    // Even a fragment may have the only line of a page that fails.
    if (real.lacksLineIn(bytes))
        return true;
    return bytes.contains(pkHeading) && (bytes.contains("* [") || bytes.contains(pkNoEntries)) && bytes.ends_with('\n')
           && !(scan.pkIndex && isPartOf(scan.pkIndex->rendered.get()));
}

/// Whether it may be a finished update that only missed its rename, as opposed to a fragment or a duplicate.
bool mayBeComplete(const Scan& scan, const TemporaryFile& file, const std::string& bytes, const Target& real)
{
    if (real.text().starts_with(bytes))
        return false;
    if (nameOf(file.intendedPath) == logName)
        return hasNewLogLines(bytes, real.text());
    if (nameOf(file.intendedPath) == indexName)
        return looksLikeWholeIndex(scan, bytes, real);
    return trimmed(bytes).size() == 64;
}

} // namespace

void planTemporaryFiles(Planning& planning)
{
    std::map<std::string_view, Target> targets;
    for (const auto& file : planning.scan().temporaryFiles) {
        auto repair =
            planning.start(kinds::leftover, file.path,
                           Tr::tr("Set aside a leftover copy of %1").arg(escapedForDisplay(nameOf(file.intendedPath))));
        const auto bytes = planning.tree().read(file.path, limits::fileBytes);
        const auto& target = targets.try_emplace(file.intendedPath, planning, file.intendedPath).first->second;
        const auto& real = target.bytes;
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
            const bool complete = mayBeComplete(planning.scan(), file, *bytes, target);
            repair.repairClass = complete ? RepairClass::Choice : RepairClass::Safe;
            repair.details << (complete ? Tr::tr("It may be a finished update that never took the real file's place.")
                                        : Tr::tr("It is a fragment or a duplicate, and nothing reads it."));
            if (complete)
                repair.details << quoteLinesOnlyIn(*bytes, target.text());
            repair.steps = {Step::setAside(file.path, ContentHash::of(*bytes), bytes->size(), !complete)};
            planning.decide(repair);
        }
        planning.add(std::move(repair));
    }
}

} // namespace bindery::wiki
