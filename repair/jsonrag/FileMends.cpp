#include "model/Tr.h"
#include "model/io/JsonText.h"
#include "model/jsonrag/Checks.h"
#include "model/jsonrag/Codes.h"
#include "repair/jsonrag/Edits.h"
#include "repair/jsonrag/Mend.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

/// Why it cannot be told which of the records around the damage belong to the store. Empty if it can.
QString whyAmbiguous(const Layout& layout)
{
    const auto rest = layout.afterFault();
    // No string can hold a raw line feed, or a quotation mark without a backslash.
    if (rest.starts_with("<<<<<<<") || rest.contains("\n<<<<<<<") || rest.contains("\n=======")
        || rest.contains("\n>>>>>>>"))
        return Tr::tr("The file holds merge markers, so it has two versions of something. Finish the merge, or check "
                      "one side out.");
    const auto compact = withoutWhiteSpace(rest.substr(std::min(rest.find('{'), rest.size())));
    for (const auto* start : {R"({"documents":[)", R"({"uploads":[)"}) {
        if (rest.contains(start) || compact.contains(start))
            return Tr::tr("A second store starts after byte %1. Split the file, and put the right one in place with "
                          "“promote”.")
                .arg(layout.breakage->fault.offset);
    }
    if (layout.breakage->isAmbiguous)
        return Tr::tr("After the damage it cannot be told where one record ends and the next begins.");
    return {};
}

double nextIndex(const Contents& contents, const Record& cut)
{
    double next = 0;
    for (const auto place : contents.chunksOf(cut.owner()))
        next = std::max(next, indexOf(*contents.chunks[place]).value_or(-1) + 1);
    return next;
}

std::string completed(const Contents& contents, const Record& cut)
{
    // Before a hole, the chunks that follow it may leave just its own number free.
    auto index = nextIndex(contents, cut);
    const auto siblings = contents.chunksOf(cut.owner());
    for (std::size_t at = siblings.size(); at-- > 0;) {
        if (indexOf(*contents.chunks[siblings[at]]) > static_cast<double>(at))
            index = static_cast<double>(at);
    }
    std::string text = "{";
    for (const auto field : {Field::Id, contents.ownerField(), Field::Text})
        text.append(json::quoted(fieldName(field))).append(":").append(cut[field]).append(",");
    return text.append(R"("embedding":)")
        .append(cut.numbers ? cut[Field::Embedding] : "[]")
        .append(R"(,"index":)")
        .append(QString::number(index, 'g', 17).toStdString())
        .append("}");
}

/// No count is stored, so the gate cannot know what the damage took. These are the documents that it may have hit.
void addUnknowableLosses(Mend& mend)
{
    const auto& contents = mend.contents;
    const auto& breakage = *contents.layout.breakage;
    auto& losses = mend.repair.losses;
    const auto* list = contents.layout.find(chunksName);
    if (list != nullptr && !list->value.empty() && contents.hasBothLists()
        && !contents.layout.find(contents.documentsMember())->value.empty())
        return;
    std::set<std::string> suspects;
    if (breakage.cut && !breakage.cut->owner().empty())
        suspects.insert(breakage.cut->owner());
    else if (list != nullptr && !list->records.empty())
        suspects.insert(list->records.back().owner());
    if (!breakage.stranded.empty() && breakage.stranded.front().looksLikeChunk()
        && indexOf(breakage.stranded.front()) > 0)
        suspects.insert(breakage.stranded.front().owner());
    for (const auto& id : suspects)
        losses.push_back({id, Tr::tr("The damage borders on its chunks, so some of its text may be missing.")});
    for (const auto* document : contents.documents) {
        if (const auto id = document->string(Field::Id); !contents.chunksByOwner.contains(id) && !suspects.contains(id))
            losses.push_back({id, Tr::tr("None of its text survives.")});
    }
    if (losses.empty())
        losses.push_back({mend.inspection.store.content, Tr::tr("Nobody can tell what the damaged part held.")});
}

void salvage(Mend& mend, const FindingKind& kind)
{
    const auto& contents = mend.contents;
    const auto* cut = contents.cutChunk();
    std::vector<Repair::Option> options;
    if (cut != nullptr)
        options = {{"keep-text", Tr::tr("Also keep the text of the cut chunk")},
                   {"whole-records", Tr::tr("Keep only whole records")}};
    mend.offer(kind, RepairClass::Choice, Tr::tr("Salvage what is whole"), std::move(options), true);
    if (contents.chunks.empty() && cut == nullptr)
        return mend.repair.refuse(Tr::tr("No text survives, so the result would only look like a store. Restore a "
                                         "temporary file or a backup, or export the titles."));
    Lists lists(contents);
    mend.tell(Tr::tr("Every whole record stays, byte for byte. Documents: %1. Chunks: %2.")
                  .arg(lists.documents.size())
                  .arg(lists.chunks.size()));
    if (cut != nullptr && mend.repair.option == "keep-text") {
        const auto before = std::ranges::count_if(
            contents.chunks, [&](const Record* chunk) { return chunk->text.data() < cut->text.data(); });
        lists.chunks.insert(lists.chunks.begin() + before, completed(contents, *cut));
        mend.tell(Tr::tr("The text of the cut chunk is whole and stays too. If its embedding is not, the next search "
                         "computes it again."));
    }
    addUnknowableLosses(mend);
    mend.result = rebuilt(contents, lists);
}

std::string withValidUtf8(std::string_view bytes, bool asLatin1)
{
    if (!asLatin1)
        return decoded(bytes).toStdString();
    std::string text;
    while (const auto bad = firstInvalidUtf8(bytes)) {
        text.append(bytes.substr(0, *bad)).append(QString(QLatin1Char(bytes[*bad])).toStdString());
        bytes.remove_prefix(*bad + 1);
    }
    return text.append(bytes);
}

void mendRecordEncoding(Mend& mend, const Record& record, std::string& text)
{
    for (const auto field : {Field::Title, Field::Source, Field::Type, Field::Url, Field::Text}) {
        if (!firstInvalidUtf8(record[field]))
            continue;
        text = withField(text, field, withValidUtf8(record[field], mend.repair.option == "latin1"));
        if (field == Field::Text)
            text = withField(text, Field::Embedding, "[]");
        mend.tell((field == Field::Text ? Tr::tr("The “%1” of %2 changes, and the next search embeds it again.")
                                        : Tr::tr("The “%1” of %2 changes."))
                      .arg(shown(fieldName(field)), labelOf(record)));
    }
}

bool isEmptyValue(std::string_view value)
{
    constexpr std::size_t longest = 200;
    const auto compact = withoutWhiteSpace(value.substr(0, longest));
    return value.size() <= longest && (compact == "[]" || compact == "{}" || compact == "\"\"" || compact == "null");
}

/// The object with one member of each name: the one that holds data. The error is a name under which several do.
std::expected<std::string, std::string> withoutEmptyDuplicates(std::string_view object)
{
    std::vector<RawMember> kept;
    std::unordered_map<std::string, std::size_t> places;
    for (const auto& member : membersOf(object)) {
        const auto [place, isNew] = places.emplace(member.name, kept.size());
        if (isNew)
            kept.push_back(member);
        else if (isEmptyValue(kept[place->second].value))
            kept[place->second] = member;
        else if (!isEmptyValue(member.value) && member.value != kept[place->second].value)
            return std::unexpected(member.name);
    }
    return objectOf(kept);
}

std::string_view marksOf(const Layout& layout)
{
    return layout.bytes.substr(0, layout.byteOrderMarks * byteOrderMark.size());
}

} // namespace

void convertUtf16(Mend& mend)
{
    mend.result = fromUtf16(mend.contents.layout.bytes);
    if (!mend.result)
        return;
    mend.offer(kinds::encoding, RepairClass::Safe, Tr::tr("Convert the file from UTF-16 to UTF-8"));
    mend.tell(Tr::tr("Every character stays the same."));
}

void stripByteOrderMarks(Mend& mend)
{
    const auto& layout = mend.contents.layout;
    if (layout.byteOrderMarks == 0)
        return;
    mend.isRequired = layout.byteOrderMarks > 1;
    mend.offer(kinds::byteOrderMark, RepairClass::Safe, Tr::tr("Strip the byte-order mark"));
    mend.tell(Tr::tr("Nothing else changes, and older releases can then read the store."));
    mend.result = layout.bytes.substr(marksOf(layout).size());
}

void mendBreakage(Mend& mend)
{
    const auto& contents = mend.contents;
    const auto& layout = contents.layout;
    if (!layout.breakage)
        return;
    const auto& kind = kindOfBreakage(contents);
    if (&kind == &kinds::unclosed) {
        mend.offer(kind, RepairClass::Safe, Tr::tr("Close the file"));
        mend.tell(Tr::tr("Both lists are whole, so adding the last brace loses nothing."));
        mend.result = std::string(layout.bytes) + '}';
    } else if (const auto reason = whyAmbiguous(layout); !reason.isEmpty()) {
        mend.offer(kind, RepairClass::Choice, Tr::tr("Salvage what is whole"));
        mend.repair.refuse(reason);
    } else if (&kind == &kinds::trailing && contents.hasBothLists()) {
        mend.offer(kind, RepairClass::Choice, Tr::tr("Drop what follows the store"));
        mend.tell(Tr::tr("The store itself stays byte for byte. The %1 after it go.")
                      .arg(sizeText(layout.afterFault().size())));
        mend.result = layout.bytes.substr(0, layout.breakage->fault.offset);
    } else {
        salvage(mend, kind);
    }
}

void mendEncoding(Mend& mend)
{
    const auto& contents = mend.contents;
    if (!contents.layout.invalidUtf8 || !contents.hasBothLists())
        return;
    mend.offer(kinds::encoding, RepairClass::Choice, Tr::tr("Mend the bytes that are not UTF-8"),
               {{"replace", Tr::tr("Replace each with “�”")}, {"latin1", Tr::tr("Read each as a Latin-1 letter")}},
               true);
    Lists lists(contents);
    for (std::size_t place = 0; place < lists.documents.size(); ++place)
        mendRecordEncoding(mend, *contents.documents[place], lists.documents[place]);
    for (std::size_t place = 0; place < lists.chunks.size(); ++place)
        mendRecordEncoding(mend, *contents.chunks[place], lists.chunks[place]);
    auto bytes = rebuilt(contents, lists);
    if (firstInvalidUtf8(bytes))
        return mend.repair.refuse(Tr::tr("Some of those bytes lie in an id or outside the known fields, where a guess "
                                         "could tie a chunk to the wrong document. "
                                         "Correct them with an editor."));
    mend.result = std::move(bytes);
}

void dropEmptyDuplicates(Mend& mend)
{
    const auto& layout = mend.contents.layout;
    std::set<std::string_view> names;
    const bool rootRepeats = !std::ranges::all_of(
        layout.members, [&](const RootMember& member) { return names.insert(member.name).second; });
    if (!rootRepeats && std::ranges::none_of(mend.contents.documents, &Record::repeatsMember)
        && std::ranges::none_of(mend.contents.chunks, &Record::repeatsMember))
        return;
    mend.isRequired = false;
    mend.offer(kinds::repeatedMember, RepairClass::Choice, Tr::tr("Drop the empty duplicates"));
    mend.tell(Tr::tr("Of each repeated member, the one that holds data stays. veryfront then sees what was hidden."));
    const auto refuse = [&](const std::string& name) {
        mend.repair.refuse(
            Tr::tr("More than one “%1” holds data. Merge them with an editor before the application saves.")
                .arg(excerpt(name)));
    };
    const auto root = withoutEmptyDuplicates(layout.bytes.substr(marksOf(layout).size()));
    if (!root)
        return refuse(root.error());
    const Contents revealed(*root);
    Lists lists(revealed);
    for (auto [records, texts] :
         {std::pair(&revealed.documents, &lists.documents), std::pair(&revealed.chunks, &lists.chunks)}) {
        for (std::size_t place = 0; place < records->size(); ++place) {
            auto text = (*records)[place]->repeatsMember ? withoutEmptyDuplicates((*records)[place]->text)
                                                         : std::move((*texts)[place]);
            if (!text)
                return refuse(text.error());
            (*texts)[place] = std::move(*text);
        }
    }
    mend.result = std::string(marksOf(layout)) + (revealed.hasBothLists() ? rebuilt(revealed, lists) : *root);
}

void dropShadow(Mend& mend)
{
    const auto& layout = mend.contents.layout;
    const auto* hidden = layout.find(documentsName);
    if (!mend.contents.isLegacy || hidden == nullptr || hidden->count == 0)
        return;
    mend.isRequired = false;
    mend.offer(kinds::shadow, RepairClass::Choice, Tr::tr("Drop the empty “uploads”"));
    if (std::ranges::any_of(layout.members, [](const RootMember& member) {
            return member.name == uploadsName && !isEmptyValue(member.value);
        }))
        return mend.repair.refuse(Tr::tr(
            "Both “uploads” and “documents” hold records. Merge them with an editor before the application saves."));
    mend.tell(Tr::tr("veryfront then sees the %n document(s) again.", nullptr, plural(hidden->count)));
    auto members = membersOf(layout.bytes.substr(marksOf(layout).size()));
    std::erase_if(members, [](const RawMember& member) { return member.name == uploadsName; });
    mend.result = std::string(marksOf(layout)) + objectOf(members);
}

} // namespace bindery::jsonrag
