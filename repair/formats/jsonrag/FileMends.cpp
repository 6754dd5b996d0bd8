#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/Checks.h"
#include "model/formats/jsonrag/Codes.h"
#include "repair/formats/jsonrag/Edits.h"
#include "repair/formats/jsonrag/Mend.h"
#include "repair/formats/jsonrag/Salvage.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

std::string_view afterSpace(std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(" \n\r\t"), text.size()));
}

/// Moves `text` past this token, if that comes next.
bool take(std::string_view& text, std::string_view token)
{
    text = afterSpace(text);
    const bool isNext = text.starts_with(token);
    text.remove_prefix(isNext ? token.size() : 0);
    return isNext;
}

std::size_t endOf(const Layout& layout, std::string_view part)
{
    return layout.offsetOf(part) + part.size();
}

/// One that was appended to a cut file can pass for a part of the cut record, so the search starts before the fault.
std::optional<std::size_t> findSecondStore(const Layout& layout)
{
    // After a damaged start, the store that the first record belongs to is the first.
    const auto& stranded = layout.breakage->stranded;
    auto at = layout.isObject || stranded.empty() ? layout.bytes.find('{') + 1 : layout.offsetOf(stranded.front().text);
    for (const auto& member : layout.members) {
        for (const auto& record : member.records)
            at = record.isString(Field::Id) ? endOf(layout, record.text) : at;
        at = member.value.empty() ? at : endOf(layout, member.value);
    }
    for (; (at = layout.bytes.find('{', at)) != std::string_view::npos; ++at) {
        auto rest = layout.bytes.substr(at + 1);
        if ((take(rest, "\"documents\"") || take(rest, "\"uploads\"") || take(rest, "\"chunks\"")) && take(rest, ":")
            && take(rest, "["))
            return at;
    }
    return std::nullopt;
}

/// Why it cannot be told which of the records around the damage belong to the store. Empty if it can.
QString whyAmbiguous(const Layout& layout)
{
    const auto rest = layout.afterFault();
    // No string can hold a raw line feed, or a quotation mark without a backslash.
    if (rest.starts_with("<<<<<<<") || rest.contains("\n<<<<<<<") || rest.contains("\n=======")
        || rest.contains("\n>>>>>>>"))
        return Tr::tr("The file holds merge markers, so it has two versions of something. Finish the merge, or check "
                      "one side out.");
    if (const auto start = findSecondStore(layout))
        return Tr::tr("A second store starts after byte %1. Split the file, and put the right one in place with "
                      "“promote”.")
            .arg(*start);
    if (layout.breakage->isAmbiguous)
        return Tr::tr("After the damage it cannot be told where one record ends and the next begins.");
    return {};
}

/// The damaged chunks whose id, document and text can be read, and of which no whole copy survives. In file order.
std::vector<const Element*> chunksToComplete(const Contents& contents)
{
    std::vector<const Element*> cuts;
    if (const auto* cut = contents.cutChunk())
        cuts.push_back(cut);
    for (const auto& cut : contents.layout.breakage->laterCuts) {
        if (!cut.string(Field::Id).empty() && !cut.string(contents.ownerField()).empty())
            cuts.push_back(&cut);
    }
    std::set<std::pair<std::string_view, std::string_view>> seen;
    const auto isCopy = [&](const Element* chunk) {
        return !seen.emplace((*chunk)[Field::Id], (*chunk)[Field::Text]).second;
    };
    std::ranges::for_each(contents.chunks, isCopy);
    std::erase_if(cuts, isCopy);
    return cuts;
}

std::string completed(const Contents& contents, const Element& cut, double index)
{
    std::string text = "{";
    for (const auto field : {Field::Id, contents.ownerField(), Field::Text})
        text.append(json::quoted(fieldName(field))).append(":").append(cut[field]).append(",");
    std::string others;
    // The record's text ends at the fault, so the file tells whether its last value is whole.
    const auto& layout = contents.layout;
    for (const auto& member : wholeMembersOf(layout.bytes.substr(layout.offsetOf(cut.text), cut.text.size() + 1))) {
        if (std::ranges::count(fieldNames, member.name) == 0)
            others.append(",").append(member.text);
    }
    return text.append(R"("embedding":)")
        .append(cut.numbers ? cut[Field::Embedding] : "[]")
        .append(R"(,"index":)")
        .append(QString::number(index, 'g', 17).toStdString())
        .append(others)
        .append("}");
}

/// The texts of all chunks in file order. A cut one is numbered after those before it, unless that index is taken.
std::vector<RecordText> withCompleted(const Contents& contents, const std::vector<const Element*>& cuts)
{
    struct Numbering {
        std::set<double> taken;
        double next = 0;
    };
    std::unordered_map<std::string, Numbering> byOwner;
    for (const auto* chunk : contents.chunks)
        byOwner[chunk->owner()].taken.insert(indexOf(*chunk).value_or(-1));
    std::vector<const Element*> all;
    std::ranges::merge(contents.chunks, cuts, std::back_inserter(all),
                       [](const Element* one, const Element* other) { return one->text.data() < other->text.data(); });
    std::vector<RecordText> texts;
    auto cut = cuts.begin();
    for (const auto* chunk : all) {
        auto& [taken, next] = byOwner[chunk->owner()];
        auto index = indexOf(*chunk).value_or(-1);
        if (cut != cuts.end() && *cut == chunk) {
            ++cut;
            index = taken.contains(next) ? *taken.rbegin() + 1 : next;
            taken.insert(index);
            texts.emplace_back(completed(contents, *chunk, index));
        } else {
            texts.emplace_back(*chunk);
        }
        next = std::max(next, index + 1);
    }
    return texts;
}

/// A quotation mark without its backslash ends a text early.
bool hasWholeText(const Layout& layout, const Element& cut)
{
    const auto next = afterSpace(layout.bytes.substr(endOf(layout, cut[Field::Text])));
    return next.empty() || next.starts_with(',') || next.starts_with('\0');
}

/// The owners of the chunks on either side of each place of damage from the first on.
std::set<std::string> ownersBesideGaps(const Layout& layout)
{
    const auto& stranded = layout.breakage->stranded;
    std::set<std::string> owners;
    bool followsGap = true;
    for (std::size_t place = 0; place < stranded.size(); ++place) {
        const auto& record = stranded[place];
        auto rest = layout.bytes.substr(endOf(layout, record.text));
        const bool isJoined = place + 1 < stranded.size()
                                  ? take(rest, ",") && afterSpace(rest).data() == stranded[place + 1].text.data()
                                  : take(rest, "]");
        if (record.looksLikeChunk() && (!isJoined || (followsGap && indexOf(record) > 0)))
            owners.insert(record.owner());
        followsGap = !isJoined;
    }
    return owners;
}

/// No count is stored, so the gate cannot know what the damage took. These are the documents that it may have hit.
void addUnknowableLosses(Mend& mend)
{
    const auto& contents = mend.contents;
    const auto& breakage = *contents.layout.breakage;
    auto& losses = mend.repair.losses;
    const auto* list = contents.layout.find(chunksName);
    for (const auto& member : contents.layout.members) {
        if (!isListName(member.name) && !isWholeIn(contents.layout, member))
            losses.push_back({keyOfMember(member.name), Tr::tr("The damage lies in this member, so it goes.")});
    }
    if (breakage.stranded.empty() && list != nullptr && !list->value.empty() && contents.hasBothLists()
        && !contents.layout.find(contents.documentsMember())->value.empty())
        return;
    auto suspects = ownersBesideGaps(contents.layout);
    if (breakage.cut && !breakage.cut->owner().empty())
        suspects.insert(breakage.cut->owner());
    else if (list != nullptr && !list->records.empty())
        suspects.insert(list->records.back().owner());
    for (const auto& cut : breakage.laterCuts)
        suspects.insert(cut.owner());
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
    const auto cuts = chunksToComplete(contents);
    std::vector<Repair::Option> options;
    if (!cuts.empty())
        options = {{"keep-text", Tr::tr("Also keep the text of the cut chunk")},
                   {"whole-records", Tr::tr("Keep only whole records")}};
    mend.offer(kind, RepairClass::Choice, Tr::tr("Salvage what is whole"), std::move(options), true);
    if (contents.chunks.empty() && cuts.empty())
        return mend.repair.refuse(Tr::tr("No text survives, so the result would only look like a store. Restore a "
                                         "temporary file or a backup, or export the titles."));
    Lists lists(contents);
    mend.tell(Tr::tr("Every whole record stays, byte for byte. Documents: %1. Chunks: %2.")
                  .arg(lists.documents.size())
                  .arg(lists.chunks.size()));
    if (!cuts.empty() && mend.repair.option == "keep-text") {
        lists.chunks = withCompleted(contents, cuts);
        for (const auto* cut : cuts)
            mend.tell((hasWholeText(contents.layout, *cut)
                           ? Tr::tr("The text of the cut %1 is whole and stays too. If its embedding is not, the next "
                                    "search computes it again.")
                           : Tr::tr("The text of the cut %1 stays too, up to the damage. It may have been longer."))
                          .arg(labelOf(*cut)));
    }
    addUnknowableLosses(mend);
    mend.finish(std::move(lists));
}

std::string withValidUtf8(std::string_view bytes, bool asLatin1)
{
    if (!asLatin1)
        return fromUtf8Lossy(bytes).toStdString();
    std::string text;
    // Validating all the rest after each bad byte would take quadratic time.
    constexpr std::size_t longestCharacter = 4;
    while (!bytes.empty()) {
        const auto start = bytes.substr(0, longestCharacter);
        const auto sound = firstInvalidUtf8(start).value_or(start.size());
        text.append(sound > 0 ? std::string(start.substr(0, sound)) : QString(QLatin1Char(start[0])).toStdString());
        bytes.remove_prefix(std::max<std::size_t>(sound, 1));
    }
    return text;
}

void mendRecordEncoding(Mend& mend, const Element& record, RecordText& text)
{
    for (const auto field : {Field::Title, Field::Source, Field::Type, Field::Url, Field::Text}) {
        if (!firstInvalidUtf8(record[field]))
            continue;
        text.set(field, withValidUtf8(record[field], mend.repair.option == "latin1"));
        if (field == Field::Text)
            text.set(Field::Embedding, "[]");
        mend.tell((field == Field::Text ? Tr::tr("The “%1” of %2 changes, and the next search embeds it again.")
                                        : Tr::tr("The “%1” of %2 changes."))
                      .arg(escapedForDisplay(fieldName(field)), labelOf(record)));
    }
}

/// One member of each name: the one that holds data. The error is a name under which several do.
std::expected<std::vector<RawMember>, std::string> membersWithData(std::string_view object)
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
    return kept;
}

std::string_view marksOf(const Layout& layout)
{
    return layout.bytes.substr(0, layout.byteOrderMarks * byteOrderMark.size());
}

std::string_view rootOf(const Layout& layout)
{
    return layout.bytes.substr(marksOf(layout).size());
}

/// A name under which the root, or a record of any list, has several members that hold data.
std::optional<std::string> findContestedName(const Layout& layout, bool rootRepeats)
{
    std::vector<std::string_view> objects;
    if (rootRepeats)
        objects.push_back(rootOf(layout));
    for (const auto& member : layout.members) {
        for (const auto& record : member.records) {
            if (record.repeatsMember)
                objects.push_back(record.text);
        }
    }
    for (const auto object : objects) {
        if (const auto members = membersWithData(object); !members)
            return members.error();
    }
    return std::nullopt;
}

/// findContestedName() has found none.
Draft withoutEmptyDuplicates(Draft draft, bool rootRepeats)
{
    const bool isAbridged = draft.contents().layout.isAbridged;
    // This can change which lists are served, so the whole file is read afresh.
    if (const auto& layout = draft.contents().layout; rootRepeats)
        draft = draft.replacedBy(std::string(marksOf(layout)) + objectOf(membersWithData(rootOf(layout)).value()));
    // An abridged file may show records now that were not checked, and is never repaired.
    if (!draft.contents().hasBothLists() || isAbridged)
        return draft;
    Lists lists(draft.contents());
    for (auto* list : {&lists.documents, &lists.chunks}) {
        for (auto& record : *list) {
            if (record.unchanged()->repeatsMember)
                record = objectOf(membersWithData(record.text()).value());
        }
    }
    return draft.with(lists);
}

} // namespace

void convertUtf16(Mend& mend)
{
    auto converted = fromUtf16(mend.contents.layout.bytes);
    if (!converted)
        return;
    mend.result = [next = mend.draft.replacedBy(std::move(*converted))] { return next; };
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
    mend.result = [&mend] { return mend.draft.withoutByteOrderMarks(); };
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
        mend.result = [&mend] { return mend.draft.closed(); };
    } else if (const auto reason = whyAmbiguous(layout); !reason.isEmpty()) {
        mend.offer(kind, RepairClass::Choice, Tr::tr("Salvage what is whole"));
        mend.repair.refuse(reason);
    } else if (&kind == &kinds::trailing && contents.hasBothLists()) {
        mend.offer(kind, RepairClass::Choice, Tr::tr("Drop what follows the store"));
        mend.tell(Tr::tr("The store itself stays byte for byte. The %1 after it go.")
                      .arg(sizeText(layout.afterFault().size())));
        mend.result = [&mend, end = layout.breakage->fault.offset] { return mend.draft.cutAt(end); };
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
    auto next = mend.draft.with(lists);
    if (next.contents().layout.invalidUtf8)
        return mend.repair.refuse(Tr::tr("Some of those bytes lie in an id or outside the known fields, where a guess "
                                         "could tie a chunk to the wrong document. "
                                         "Correct them with an editor."));
    mend.result = [next = std::move(next)] { return next; };
}

void dropEmptyDuplicates(Mend& mend)
{
    const auto& layout = mend.contents.layout;
    std::set<std::string_view> names;
    const bool rootRepeats = !std::ranges::all_of(
        layout.members, [&](const RootMember& member) { return names.insert(member.name).second; });
    if (!rootRepeats && std::ranges::none_of(mend.contents.documents, &Element::repeatsMember)
        && std::ranges::none_of(mend.contents.chunks, &Element::repeatsMember))
        return;
    mend.isRequired = false;
    mend.offer(kinds::repeatedMember, RepairClass::Choice, Tr::tr("Drop the empty duplicates"));
    mend.tell(Tr::tr("Of each repeated member, the one that holds data stays. veryfront then sees what was hidden."));
    const auto draft = rootRepeats ? mend.draft.inOnePiece() : mend.draft;
    if (const auto name = findContestedName(draft.contents().layout, rootRepeats))
        return mend.repair.refuse(
            Tr::tr("More than one “%1” holds data. Merge them with an editor before the application saves.")
                .arg(excerpt(*name)));
    mend.result = [draft, rootRepeats] { return withoutEmptyDuplicates(draft, rootRepeats); };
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
            return member.name == uploadsName && (member.count > 0 || !isEmptyValue(member.value));
        }))
        return mend.repair.refuse(Tr::tr(
            "Both “uploads” and “documents” hold records. Merge them with an editor before the application saves."));
    mend.tell(Tr::tr("veryfront then sees the %n document(s) again.", nullptr, plural(hidden->count)));
    mend.result = [&mend] {
        const auto draft = mend.draft.inOnePiece();
        const auto& whole = draft.contents().layout;
        const auto isUploads = [](const RawMember& member) { return member.name == uploadsName; };
        return draft.replacedBy(std::string(marksOf(whole)) + withoutMembers(rootOf(whole), isUploads));
    };
}

} // namespace bindery::jsonrag
