#include "repair/formats/chroma/SearchRepairs.h"

#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/formats/chroma/Codes.h"

namespace bindery::chroma {
namespace {

using Kind = StrayText::Kind;

constexpr const char* putBackOption = "put-back";

std::string insertionOfDocuments()
{
    return "INSERT INTO " + searchTable
           + " (rowid, string_value) SELECT id, string_value FROM embedding_metadata WHERE key = '" + documentKey
           + "' AND string_value IS NOT NULL";
}

void refuseWithoutFullTextSearch(Repair& repair)
{
    if (!sqlite::hasFullTextSearch())
        repair.refuse(Tr::tr("This system's SQLite has no FTS5."));
}

void describe(const StrayText& stray, Repair& repair)
{
    constexpr qsizetype mostQuoted = 20;
    const auto text = escapedForDisplay(stray.title);
    if (!putsTextsBack(repair))
        repair.losses.push_back({stray.key.empty() ? searchTable + '/' + std::to_string(stray.rowId) : stray.key,
                                 Tr::tr("The last copy of this text goes: “%1”").arg(text)});
    else if (stray.kind == Kind::OtherDocument)
        repair.losses.push_back(
            {stray.key,
             Tr::tr("Its document “%1” is replaced by “%2”.").arg(escapedForDisplay(stray.documentTitle), text)});
    else if (repair.details.size() <= mostQuoted)
        repair.details << Tr::tr("%1 gets the document “%2”.").arg(excerpt(stray.key), text);
}

} // namespace

std::string searchCommand(const char* command)
{
    return "INSERT INTO " + searchTable + " (" + searchTable + ") VALUES ('" + command + "')";
}

bool putsTextsBack(const Repair& repair)
{
    return repair.codes.contains(kinds::onlyInSearch.code) && repair.option == putBackOption;
}

void planSearchRebuild(const Contents& contents, Repair& repair)
{
    repair.details << Tr::tr("It is made anew from the documents, which stay as they are.");
    std::string kept;
    for (const auto& stray : contents.drift ? std::span(contents.drift->strays) : std::span<const StrayText>())
        kept += (kept.empty() ? "" : ",") + std::to_string(stray.rowId);
    if (!kept.empty())
        repair.details << Tr::tr("The texts that only the search index has stay in it.");
    // A rebuild alone would keep the table's own copy of the text, and a delete alone would trip over a bad index.
    const auto emptying =
        contents.hasSearchTable
            ? searchCommand("rebuild") + "; DELETE FROM " + searchTable + " WHERE rowid NOT IN (" + kept + ')'
            : "CREATE VIRTUAL TABLE " + searchTable + " USING fts5(string_value, tokenize='trigram')";
    repair.steps.push_back(Step::database(
        databaseName, {{emptying}, {insertionOfDocuments() + " AND id NOT IN (" + kept + ") ORDER BY id"}}));
    if (!contents.hasWholeSearchTable() && (contents.hasSearchTable || contents.searchParts > 0))
        repair.refuse(
            Tr::tr("Parts of the old search table are still there. Restore a backup, or export the collections."));
    refuseWithoutFullTextSearch(repair);
}

void planStrays(const Contents& contents, Kind kind, const Selection& selection, Repair& repair)
{
    if (kind != Kind::NoRecord)
        repair.options.push_back({putBackOption, Tr::tr("Make each text its record's document")});
    repair.options.push_back({"drop", Tr::tr("Drop the texts from the search index")});
    repair.hasDefaultOption = kind != Kind::OtherDocument;
    selection.decide(repair);
    repair.details << (putsTextsBack(repair)
                           ? Tr::tr("Each text becomes the document of the record that it is filed under. Nothing "
                                    "proves that it was that record's latest, so read them.")
                           : Tr::tr("The records stay as they are, and the search index follows them."));
    std::vector<std::string> rows;
    for (const auto& stray : contents.drift.value().strays) {
        if (stray.kind != kind)
            continue;
        rows.push_back(sqlite::encodeRow({stray.rowId}));
        describe(stray, repair);
    }
    auto& queries = repair.steps.emplace_back(Step::database(databaseName, {})).get<EditDatabase>().queries;
    if (putsTextsBack(repair))
        queries = {{"INSERT OR REPLACE INTO embedding_metadata (id, key, string_value) SELECT id, '" + documentKey
                        + "', c0 FROM " + searchTable + "_content WHERE id = ?",
                    rows}};
    else
        queries = {{searchCommand("rebuild")},
                   {"DELETE FROM " + searchTable + " WHERE rowid = ?", rows},
                   {insertionOfDocuments() + " AND id = ?", rows}};
    refuseWithoutFullTextSearch(repair);
}

} // namespace bindery::chroma
