#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Fences.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/Planning.h"

#include <array>

namespace bindery::wiki {
namespace {

struct Resolution {
    const char* option;
    bool keepsFirst;
    bool keepsSecond;
};

constexpr std::array<Resolution, 3> resolutions{{{"ours", true, false}, {"theirs", false, true}, {"both", true, true}}};

/// The lines of the markers of one conflict, each by the offset at which it starts.
struct Conflict {
    std::size_t opening = 0;
    /// That of the common ancestor, or else the same as `divider`.
    std::size_t base = 0;
    std::size_t divider = 0;
    std::size_t closing = 0;
};

/// Unset if its markers are not each there once, and in their order.
std::optional<Conflict> conflictAt(std::string_view text, std::size_t opening)
{
    std::string order;
    std::vector<std::size_t> starts;
    for (auto at = opening; at < text.size() && !order.ends_with('>'); at = nextLineStart(text, at)) {
        if (isConflictMarker(lineAt(text, at))) {
            order += text[at];
            starts.push_back(at);
        }
    }
    if (order != "<=>" && order != "<|=>")
        return std::nullopt;
    return Conflict{starts[0], starts[1], starts[starts.size() - 2], starts.back()};
}

std::optional<std::string> resolved(std::string text, const Resolution& resolution)
{
    constexpr int mostConflicts = 1000;
    for (int count = 0; const auto opening = findConflictMarkers(text); ++count) {
        const auto conflict = count < mostConflicts ? conflictAt(text, *opening) : std::nullopt;
        if (!conflict)
            return std::nullopt;
        const auto first = Span{nextLineStart(text, conflict->opening), conflict->base}.in(text);
        const auto second = Span{nextLineStart(text, conflict->divider), conflict->closing}.in(text);
        const auto kept = std::string(resolution.keepsFirst ? first : "").append(resolution.keepsSecond ? second : "");
        text.replace(*opening, nextLineStart(text, conflict->closing) - *opening, kept);
    }
    return text;
}

QString labelOf(const Resolution& resolution, std::string_view text)
{
    const auto conflict = conflictAt(text, findConflictMarkers(text).value_or(0)).value_or(Conflict());
    const auto name = trimmed(lineAt(text, resolution.keepsFirst ? conflict.opening : conflict.closing).substr(7));
    if (resolution.keepsFirst && resolution.keepsSecond)
        return Tr::tr("Keep both sides");
    const auto label = resolution.keepsFirst ? Tr::tr("Keep the first side") : Tr::tr("Keep the second side");
    return name.empty() ? label : Tr::tr("%1 (%2)").arg(label, excerpt(name, 40));
}

void planPage(Planning& planning, const Page& page)
{
    auto repair = planning.start(kinds::conflictMarkers, page.path,
                                 Tr::tr("Settle the conflict in %1").arg(escapedForDisplay(nameOf(page.path))));
    const bool failsByIt = page.fault && page.fault->cause == Cause::ConflictMarkers;
    if (failsByIt)
        planning.answer(repair, kinds::unparseable, page.path);
    // An option that is meant for another page's failure must not settle a conflict.
    repair.codes = {kinds::conflictMarkers.code};
    repair.repairClass = RepairClass::Choice;
    const auto bytes = planning.contentOf(page);
    std::map<std::string, std::string> results;
    for (const auto& resolution : resolutions) {
        auto text = bytes ? resolved(*bytes, resolution) : std::nullopt;
        if (!text || (!planning.reparse(page, *text).isOk() && (page.isOk() || failsByIt)))
            continue;
        repair.options.push_back({resolution.option, labelOf(resolution, *bytes)});
        results[resolution.option] = std::move(*text);
    }
    planning.decide(repair);
    if (!bytes) {
        repair.refuse(Tr::tr("%1. Scan again.").arg(bytes.error().text()));
    } else if (results.empty()) {
        repair.refuse(Tr::tr("Its markers are out of order, or neither side parses. Correct it in an editor."));
    } else {
        const auto& text = results.at(repair.option);
        repair.details << Tr::tr("The same side stays in each conflict of the page. To mix them, edit the page.");
        repair.steps = {Step::write(page.path, *bytes, text)};
        if (repair.selected)
            planning.replacePage(page, planning.reparse(page, text), repair);
    }
    planning.add(std::move(repair));
}

} // namespace

void planMergeConflicts(Planning& planning)
{
    for (const auto& page : planning.scan().pages) {
        const bool hasMarkers = page.findRemark(Cause::ConflictMarkers) != nullptr
                                || (page.fault && page.fault->cause == Cause::ConflictMarkers);
        if (hasMarkers && !planning.removedPages().contains(&page))
            planPage(planning, page);
    }
}

} // namespace bindery::wiki
