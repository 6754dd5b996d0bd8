#include "model/Tr.h"
#include "model/formats/jsonrag/Checks.h"
#include "model/formats/jsonrag/Codes.h"

#include <algorithm>
#include <set>

namespace bindery::jsonrag {
namespace {

using namespace std::string_view_literals;

bool isBlank(std::string_view bytes)
{
    return withoutBom(bytes).find_first_not_of(" \n\r\t\0"sv) == std::string_view::npos;
}

QString survivorsText(const Contents& contents)
{
    return Tr::tr("Whole documents: %1. Whole chunks: %2.").arg(contents.documents.size()).arg(contents.chunks.size());
}

void checkBreakage(const Checking& checking, const Contents& contents)
{
    const auto& kind = kindOfBreakage(contents);
    const auto offset = contents.layout.breakage->fault.offset;
    const auto at = QString::number(offset);
    const auto rest = contents.layout.afterFault();
    const auto report = [&](const QString& message, const QString& remedy) -> Finding& {
        return checking.report(kind, Severity::Error, message, remedy, offset);
    };
    const auto salvage = contents.chunks.empty() && contents.cutChunk() == nullptr
                             ? Tr::tr("No text survives. Restore a temporary file or a backup, or export the titles "
                                      "and index those documents again.")
                             : Tr::tr("Salvage the whole records, or restore a temporary file or a backup.");
    if (&kind == &kinds::blank)
        report(rest.contains('\0') ? Tr::tr("The file holds nothing but zeros, as it can after a power cut.")
                                   : Tr::tr("The file is empty, as it can be after a power cut."),
               Tr::tr("Restore a temporary file or a backup. Without one, move the file aside, and veryfront starts "
                      "afresh."));
    else if (&kind == &kinds::notAStore)
        report(Tr::tr("The file is not JSON from byte %1 on, and holds nothing that looks like a store.").arg(at),
               Tr::tr("Restore a backup."));
    else if (&kind == &kinds::unclosed)
        report(Tr::tr("Both lists are whole, and only the final “}” is missing."), Tr::tr("Close the file."));
    else if (&kind == &kinds::trailing)
        report(Tr::tr("A whole store ends at byte %1, and %2 of something else follow.").arg(at, sizeText(rest.size())),
               Tr::tr("Drop what follows."));
    else if (&kind == &kinds::cut)
        report((rest.contains('\0') ? Tr::tr("From byte %1 on, the file holds nothing but zeros. %2")
                                    : Tr::tr("The file breaks off after %1 bytes. %2"))
                   .arg(at, survivorsText(contents)),
               salvage)
            .cause = rest.contains('\0') ? "zero-tail" : "cut";
    else
        report(Tr::tr("The JSON goes wrong at byte %1, where it reads “%2”. %3")
                   .arg(at, excerpt(rest, 20), survivorsText(contents)),
               salvage)
            .cause = rest.starts_with('\0') ? "hole" : "syntax";
}

void checkSize(const Checking& checking, const Contents& contents)
{
    constexpr std::size_t nearPercent = 90;
    const auto size = contents.layout.bytes.size();
    if (size > mostBytes)
        checking
            .report(kinds::tooLarge, Severity::Error,
                    Tr::tr("The file has %1 bytes, and veryfront reads at most %2 (64 MiB).").arg(size).arg(mostBytes),
                    Tr::tr("Remove its white space, or drop documents. Clearing embeddings does not help: a search "
                           "fills them in again."))
            .cause = "size";
    else if (contents.exceedsCounts())
        checking
            .report(
                kinds::tooLarge, Severity::Error,
                Tr::tr("The store has more than 100,000 documents or 1,000,000 chunks, which veryfront does not read."),
                Tr::tr("Drop documents."))
            .cause = "count";
    else if (size * 100 >= mostBytes * nearPercent)
        checking.report(kinds::nearLimit, Severity::Info,
                        Tr::tr("The file takes %1% of the 64 MiB that veryfront allows. Beyond that every save fails.")
                            .arg(size * 100 / mostBytes),
                        Tr::tr("Remove documents, or move to another back end."));
}

void checkMembers(const Checking& checking, const Contents& contents)
{
    constexpr std::size_t mostReported = 100;
    const auto& layout = contents.layout;
    std::set<std::string_view> seen;
    std::set<std::string_view> repeated;
    for (const auto& member : layout.members) {
        const auto name = excerpt(member.name);
        const auto offset = member.value.empty() ? std::nullopt : std::optional(layout.offsetOf(member.value));
        const bool isNew = seen.insert(member.name).second;
        if (!isNew && repeated.insert(member.name).second && repeated.size() <= mostReported)
            checking
                .report(kinds::repeatedMember, Severity::Warning,
                        Tr::tr("The store has more than one “%1”. veryfront sees only the last, and its next save "
                               "deletes the others.")
                            .arg(name),
                        Tr::tr("Keep the one that holds the data."), offset)
                .subject = member.name;
        else if (isNew && contents.isLegacy && member.name == documentsName && layout.find(documentsName)->count > 0)
            checking.report(kinds::shadow, Severity::Warning,
                            Tr::tr("An “uploads” list makes veryfront take this for a legacy store. It ignores the %n "
                                   "document(s) under “documents”, and its next save deletes them.",
                                   nullptr, plural(layout.find(documentsName)->count)),
                            Tr::tr("Drop the empty “uploads”."), offset);
        else if (isNew && member.name != contents.documentsMember() && member.name != chunksName
                 && seen.size() <= mostReported)
            checking
                .report(kinds::unknownMember, Severity::Info,
                        Tr::tr("veryfront ignores the member “%1”, and its next save drops it.").arg(name), {}, offset)
                .subject = member.name;
    }
}

void checkShape(const Checking& checking, const Contents& contents)
{
    // The owner's serialiser recurses, and how far it gets depends on the runtime's stack.
    constexpr std::size_t riskyDepth = 1000;
    const auto& layout = contents.layout;
    if (!contents.hasBothLists() && (!layout.breakage || &kindOfBreakage(contents) == &kinds::trailing))
        checking.report(kinds::notAStore, Severity::Error,
                        Tr::tr("The file is JSON, but not an object with the lists “documents” and “chunks”."),
                        Tr::tr("Restore a backup."), 0);
    if (layout.byteOrderMarks > 0)
        checking.report(kinds::byteOrderMark, layout.byteOrderMarks > 1 ? Severity::Error : Severity::Warning,
                        layout.byteOrderMarks > 1
                            ? Tr::tr("veryfront rejects a file with more than one byte-order mark.")
                            : Tr::tr("Current releases accept the byte-order mark, but older ones take the store for "
                                     "empty and overwrite it."),
                        Tr::tr("Strip it."), 0);
    if (contents.isLegacy && !hidesRecords(contents))
        checking.report(kinds::legacy, Severity::Info,
                        Tr::tr("The store has the shape of veryfront 0.1.50 and before. The next save converts it."));
    if (layout.deepest > riskyDepth && !layout.breakage)
        checking.report(
            kinds::tooDeep, Severity::Warning,
            Tr::tr("A value is nested %1 deep. veryfront reads it, but may fail at every save.").arg(layout.deepest),
            Tr::tr("Remove that member with an editor."));
}

} // namespace

const FindingKind& kindOfBreakage(const Contents& contents)
{
    const auto& layout = contents.layout;
    if (isBlank(layout.bytes))
        return kinds::blank;
    if (!layout.isObject && layout.breakage->stranded.empty())
        return kinds::notAStore;
    if (contents.lacksOnlyBrace())
        return kinds::unclosed;
    if (layout.breakage->fault.kind == JsonFault::Kind::Trailing)
        return kinds::trailing;
    return isBlank(layout.afterFault()) ? kinds::cut : kinds::garbled;
}

bool hidesRecords(const Contents& contents)
{
    return std::ranges::any_of(contents.layout.members, [&](const RootMember& member) {
        return member.count > 0
               && (&member != contents.layout.find(member.name) || (contents.isLegacy && member.name == documentsName));
    });
}

void checkFile(const Checking& checking)
{
    const auto& contents = *checking.scan.contents;
    if (fromUtf16(contents.layout.bytes)) {
        checking
            .report(kinds::encoding, Severity::Error,
                    Tr::tr("The file was saved as UTF-16, and veryfront reads only UTF-8."), Tr::tr("Convert it."), 0)
            .cause = "utf16";
        return;
    }
    if (contents.layout.breakage)
        checkBreakage(checking, contents);
    checkSize(checking, contents);
    checkShape(checking, contents);
    checkMembers(checking, contents);
}

} // namespace bindery::jsonrag
