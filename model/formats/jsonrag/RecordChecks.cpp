#include "model/Tr.h"
#include "model/formats/jsonrag/Checks.h"
#include "model/formats/jsonrag/Codes.h"
#include "model/formats/jsonrag/Records.h"
#include "model/io/Parallel.h"
#include "model/records/ContentChecks.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

using Rule = Violation::Rule;

/// Reports on single records, and sums up the rest of a kind once there are too many to read.
class RecordReporter
{
public:
    explicit RecordReporter(const Checking& checking)
        : m_checking(checking)
        , m_contents(*checking.scan.contents)
    {
    }

    /// `detail` tells apart two findings of one kind in one record.
    void report(const FindingKind& kind, Severity severity, bool isChunk, std::size_t place, const QString& what,
                const QString& remedy, std::string_view detail = {})
    {
        constexpr std::size_t mostOfKind = 10'000;
        auto& findings = m_checking.inspection.findings;
        auto& [count, last] = m_reported[&kind];
        if (++count > mostOfKind) {
            ++findings[last].count;
            return;
        }
        const auto& record = *(isChunk ? m_contents.chunks : m_contents.documents)[place];
        const auto offset = m_contents.layout.offsetOf(record.text);
        const auto id = record.string(Field::Id);
        auto name = (isChunk ? Tr::tr("Chunk %1") : Tr::tr("Document %1")).arg(place + 1);
        if (const auto label = isChunk || record.string(Field::Title).empty() ? id : record.string(Field::Title);
            !label.empty())
            name = Tr::tr("%1 (“%2”)").arg(name, excerpt(label, 40));
        last = findings.size();
        auto& finding = m_checking.report(kind, severity, Tr::tr("%1: %2").arg(name, what), remedy, offset);
        finding.subject = (isChunk ? "chunk " : "document ") + std::to_string(place) + ' ' + std::string(detail);
        finding.cause = detail;
        finding.key = isChunk ? recordKey(offset) : m_checking.scan.documentKeys[place];
    }

private:
    const Checking& m_checking;
    const Contents& m_contents;
    /// For each kind, how many there were and where the last one stands among the findings.
    std::map<const FindingKind*, std::pair<std::size_t, std::size_t>> m_reported;
};

QString wrongValueText(const Element& record, Field field, const QString& wanted)
{
    const auto name = escapedForDisplay(fieldName(field));
    return record[field].empty() ? Tr::tr("“%1” is missing, and must be %2.").arg(name, wanted)
                                 : Tr::tr("“%1” is %2, and must be %3.").arg(name, excerpt(record[field], 30), wanted);
}

/// What is wrong, and the remedy.
std::pair<QString, QString> describe(const Violation& violation, const Element& record)
{
    const auto field = violation.field;
    switch (violation.rule) {
    case Rule::Unusable:
        return {record.isObject()
                    ? wrongValueText(record, field,
                                     field == Field::Text ? Tr::tr("a string") : Tr::tr("a string that is not empty"))
                    : Tr::tr("it is %1, and must be an object.").arg(excerpt(record.text, 30)),
                Tr::tr("Set the record aside.")};
    case Rule::BadMetadata:
        return {
            wrongValueText(record, field, field == Field::CreatedAt ? Tr::tr("a finite number") : Tr::tr("a string")),
            Tr::tr("Give the field a neutral value.")};
    case Rule::NullUrl:
        return {wrongValueText(record, field, Tr::tr("a string or absent")), Tr::tr("Drop the field.")};
    case Rule::BadEmbedding:
        return {Tr::tr("its embedding is not a list of at most 16,384 finite numbers."),
                Tr::tr("Clear it. The next search computes it again.")};
    case Rule::BadIndex:
        return {wrongValueText(record, field, Tr::tr("a whole number from 0")),
                Tr::tr("Renumber the chunks of its document.")};
    case Rule::RepeatedIndex:
        return {Tr::tr("an earlier chunk of its document has the index %1 too.").arg(excerpt(record[field], 30)),
                Tr::tr("Renumber the chunks of its document.")};
    case Rule::IdenticalTwin:
        return {Tr::tr("it repeats an earlier record byte for byte, and ids must be unique."),
                Tr::tr("Drop the copy.")};
    case Rule::RepeatedId:
        return {Tr::tr("an earlier, different record has the same id."),
                violation.isChunk
                    ? Tr::tr("Give it a new id.")
                    : Tr::tr("Decide which of the two the chunks belong to, and remove the other with an editor.")};
    case Rule::Orphan:
        break;
    }
    return {Tr::tr("no document has the id “%1” that it names.").arg(excerpt(record.string(field), 40)),
            Tr::tr("Add a placeholder document, or drop the chunks.")};
}

void checkText(RecordReporter& reporter, const Contents& contents, bool isChunk)
{
    const auto& records = isChunk ? contents.chunks : contents.documents;
    for (std::size_t place = 0; place < records.size(); ++place) {
        const auto& record = *records[place];
        if (const auto bad = contents.layout.invalidUtf8 ? firstInvalidUtf8(record.text) : std::nullopt)
            reporter.report(kinds::encoding, Severity::Error, isChunk, place,
                            Tr::tr("byte %1 is not UTF-8: “%2”.")
                                .arg(QString::number(contents.layout.offsetOf(record.text) + *bad),
                                     excerpt(record.text.substr(*bad), 20)),
                            Tr::tr("Replace the bytes, or read them as Latin-1."));
        if (record.repeatsMember)
            reporter.report(kinds::repeatedMember, Severity::Warning, isChunk, place,
                            Tr::tr("it has two members of one name. veryfront sees only the last, and its next save "
                                   "deletes the other."),
                            Tr::tr("Keep the one that holds the data."));
    }
}

void reportFacet(const Checking& checking, const FindingKind& kind, Severity severity, std::string_view facet,
                 std::size_t count, const QString& message, const QString& remedy)
{
    if (count == 0)
        return;
    auto& finding = checking.report(kind, severity, message, remedy);
    finding.facet = facet;
    finding.subject = facet;
    finding.count = count;
}

void checkEmbeddings(const Checking& checking, const Contents& contents)
{
    if (const auto sizes = countDimensions(contents); sizes.size() > 1) {
        QStringList parts;
        std::size_t total = 0;
        std::size_t most = 0;
        for (const auto& [size, count] : sizes) {
            parts << Tr::tr("%n chunk(s) with %1", nullptr, plural(count)).arg(size);
            total += count;
            most = std::max(most, count);
        }
        reportFacet(checking, kinds::mixedDimensions, Severity::Warning, "odd-dimensions", total - most,
                    Tr::tr("The embeddings differ in their number of dimensions: %1. A search silently scores those "
                           "that do not match its model as 0.")
                        .arg(parts.mid(0, 8).join(Tr::tr(", "))),
                    Tr::tr("Say which size your current model makes. The others are cleared, and the next search "
                           "computes them again."));
    }
}

void checkContent(const Checking& checking, const Contents& contents)
{
    auto& inspection = checking.inspection;
    struct Measured {
        ContentChecks::Entry entry;
        std::vector<ChunkTraits> chunks;
    };
    std::vector<Measured> documents(contents.documents.size());
    inParallel(documents.size(), 4, [&](std::size_t begin, std::size_t end) {
        for (auto place = begin; place < end && !checking.context.progress.cancelled(); ++place) {
            const auto* item = inspection.findItem(checking.scan.documentKeys[place]);
            // A document that has to share its id has no chunks of its own.
            if (item->key != item->id)
                continue;
            const auto record = recordOf(*contents.documents[place], chunksOf(contents, item->id));
            documents[place] = {{.item = static_cast<std::size_t>(item - inspection.items.data()),
                                 .age = static_cast<std::int64_t>(place),
                                 .fields = ContentChecks::hashOf(record.fields)},
                                ContentChecks::traitsOf(record)};
        }
    });
    ContentChecks checks;
    for (const auto& [entry, chunks] : documents)
        checks.add(entry, chunks);
    const auto first = inspection.findings.size();
    // A number that is not finite breaks a rule of the format, and is reported as that.
    checks.report(inspection, checking.scan.name, {.zero = &kinds::zeroVector, .notFinite = nullptr});
    for (auto& finding : std::span(inspection.findings).subspan(first))
        finding.key = fileKey(checking.scan.name);
}

void checkSources(const Checking& checking)
{
    const auto& inspection = checking.inspection;
    const auto countWith = [&](std::string_view facet) {
        const auto found = std::ranges::find(inspection.facets, facet, &Facet::id);
        return found == inspection.facets.end() ? 0 : found->count;
    };
    const auto skipped = countWith("skipped");
    const auto outdated = countWith("outdated");
    const auto chunkless = countWith("chunkless");
    reportFacet(
        checking, kinds::chunkless, Severity::Warning, "skipped", skipped,
        Tr::tr("No search finds %n source file(s): each is listed without text, so folder indexing skips it for good.",
               nullptr, plural(skipped)),
        Tr::tr("Remove those documents, so that their files are indexed again."));
    reportFacet(checking, kinds::chunkless, Severity::Info, "chunkless", chunkless,
                Tr::tr("No search finds %n document(s), for lack of chunks.", nullptr, plural(chunkless)),
                Tr::tr("Add their text again in the application."));
    reportFacet(checking, kinds::outdated, Severity::Info, "outdated", outdated,
                Tr::tr("The chunks of %n document(s) no longer match the source file, and folder indexing never looks "
                       "at it again.",
                       nullptr, plural(outdated)),
                Tr::tr("Remove those documents, so that their files are indexed again."));
}

} // namespace

const FindingKind& kindOf(Rule rule)
{
    // In the order of the rules.
    static constexpr std::array all{&kinds::unusable,     &kinds::badMetadata, &kinds::nullUrl,
                                    &kinds::badEmbedding, &kinds::badIndex,    &kinds::identicalTwin,
                                    &kinds::repeatedId,   &kinds::badIndex,    &kinds::orphan};
    return *all.at(static_cast<std::size_t>(rule));
}

std::map<std::size_t, std::size_t> countDimensions(const Contents& contents)
{
    std::map<std::size_t, std::size_t> counts;
    for (const auto* chunk : contents.chunks) {
        if (chunk->numbers && chunk->numbers->count > 0 && chunk->numbers->count <= mostDimensions)
            ++counts[chunk->numbers->count];
    }
    return counts;
}

void checkRecords(const Checking& checking)
{
    const auto& contents = *checking.scan.contents;
    const auto& layout = contents.layout;
    const auto& findings = checking.inspection.findings;
    RecordReporter reporter(checking);
    for (const auto& violation : contents.violations) {
        const auto [what, remedy] = describe(violation, contents.recordOf(violation));
        reporter.report(kindOf(violation.rule), Severity::Error, violation.isChunk, violation.place, what, remedy,
                        fieldName(violation.field));
    }
    checkText(reporter, contents, false);
    checkText(reporter, contents, true);
    // In a broken file, the damage itself is the likely place.
    if (layout.invalidUtf8 && !layout.breakage && std::ranges::count(findings, &kinds::encoding, &Finding::kind) == 0)
        checking.report(kinds::encoding, Severity::Error,
                        Tr::tr("Byte %1, outside all records, is not UTF-8.").arg(*layout.invalidUtf8),
                        Tr::tr("Correct it with an editor."), layout.invalidUtf8);
    checkEmbeddings(checking, contents);
    checkContent(checking, contents);
    // Where records are hidden or cut off, a document without text is a symptom of that.
    if (!layout.breakage && !hidesRecords(contents))
        checkSources(checking);
}

} // namespace bindery::jsonrag
