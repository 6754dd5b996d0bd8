#include "model/Tr.h"
#include "model/codecs/JsonText.h"
#include "model/formats/jsonrag/Checks.h"
#include "model/formats/jsonrag/Codes.h"
#include "repair/formats/jsonrag/Edits.h"
#include "repair/formats/jsonrag/Mend.h"

#include <algorithm>

namespace bindery::jsonrag {
namespace {

std::vector<Violation> violationsOf(const Contents& contents, const FindingKind& kind)
{
    std::vector<Violation> found;
    std::ranges::copy_if(contents.violations, std::back_inserter(found),
                         [&](const Violation& violation) { return &kindOf(violation.rule) == &kind; });
    return found;
}

/// Offers a repair if there are violations of this kind, and lets `edit` change the text of each one's record. The
/// title is an untranslated sentence about %n of them.
template <typename Edit>
void mendEach(Mend& mend, const FindingKind& kind, RepairClass repairClass, const char* title, const Edit& edit)
{
    const auto violations = violationsOf(mend.contents, kind);
    if (violations.empty())
        return;
    mend.offer(kind, repairClass, QCoreApplication::translate("bindery", title, nullptr, plural(violations.size())));
    Lists lists(mend.contents);
    for (const auto& violation : violations)
        edit(violation, mend.contents.recordOf(violation), lists.at(violation));
    mend.finish(std::move(lists));
}

/// The writer keeps a document's chunks together and numbers them once, so several repeats, or a repeat far from the
/// rest, are an old version beside a new one.
bool looksLikeTwoVersions(const Contents& contents, const std::vector<std::size_t>& places)
{
    std::set<double> seen;
    std::set<double> repeated;
    for (const auto place : places) {
        if (const auto index = indexOf(*contents.chunks[place]); index && !seen.insert(*index).second)
            repeated.insert(*index);
    }
    return repeated.size() > 1 || (!repeated.empty() && places.back() - places.front() + 1 > places.size());
}

} // namespace

void dropIdenticalRecords(Mend& mend)
{
    mendEach(mend, kinds::identicalTwin, RepairClass::Safe,
             QT_TRANSLATE_N_NOOP("bindery", "Drop %n exact copy(ies) of a record"),
             [&](const Violation&, const Element& record, RecordText& text) {
                 mend.tell(Tr::tr("The first copy of %1 stays.").arg(labelOf(record)));
                 text.clear();
             });
}

void dropUnusableRecords(Mend& mend)
{
    mendEach(
        mend, kinds::unusable, RepairClass::Choice,
        QT_TRANSLATE_N_NOOP("bindery", "Set aside %n record(s) without an id or a text"),
        [&](const Violation& violation, const Element& record, RecordText& text) {
            auto id = violation.isChunk ? record.owner() : record.string(Field::Id);
            id = id.empty() ? (violation.isChunk ? "chunk " : "document ") + std::to_string(violation.place + 1) : id;
            mend.repair.losses.push_back({id, Tr::tr("This record leaves the store, and stays only in the backup: %1")
                                                  .arg(excerpt(record.text, 100))});
            text.clear();
        });
}

void dropNullUrls(Mend& mend)
{
    const auto isUrl = [](const RawMember& member) { return member.name == fieldName(Field::Url); };
    const auto isNullUrl = [&](const RawMember& member) { return isUrl(member) && member.value == "null"; };
    const auto hiddenUrlOf = [&](const Element& record) {
        std::string_view hidden;
        for (const auto& member : membersOf(record.text))
            hidden = isUrl(member) && !isNullUrl(member) ? member.value : hidden;
        return hidden;
    };
    const bool uncovers = std::ranges::any_of(violationsOf(mend.contents, kinds::nullUrl), [&](const Violation& each) {
        return !hiddenUrlOf(mend.contents.recordOf(each)).empty();
    });
    mendEach(mend, kinds::nullUrl, uncovers ? RepairClass::Choice : RepairClass::Safe,
             QT_TRANSLATE_N_NOOP("bindery", "Drop %n URL(s) of null"),
             [&](const Violation&, const Element& record, RecordText& text) {
                 const auto hidden = hiddenUrlOf(record);
                 mend.tell(hidden.empty() ? Tr::tr("Without the field, %1 still has no URL.").arg(labelOf(record))
                                          : Tr::tr("The null hid an earlier URL, so %1 then has this one: %2")
                                                .arg(labelOf(record), excerpt(hidden)));
                 text = withoutMembers(record.text, isNullUrl);
             });
}

void mendMetadata(Mend& mend)
{
    mendEach(mend, kinds::badMetadata, RepairClass::Choice,
             QT_TRANSLATE_N_NOOP("bindery", "Give %n field(s) a neutral value"),
             [&](const Violation& violation, const Element& record, RecordText& text) {
                 const auto field = violation.field;
                 const std::string_view neutral = field == Field::CreatedAt ? "0" : "\"\"";
                 const auto name = escapedForDisplay(fieldName(field));
                 mend.tell(
                     field == Field::Url
                         ? Tr::tr("The “%1” of %2 is dropped.").arg(name, labelOf(record))
                         : Tr::tr("The “%1” of %2 becomes %3.").arg(name, labelOf(record), escapedForDisplay(neutral)));
                 text.set(field, field == Field::Url ? "" : neutral);
             });
}

void mendRepeatedIds(Mend& mend)
{
    const Element* contested = nullptr;
    mendEach(mend, kinds::repeatedId, RepairClass::Choice,
             QT_TRANSLATE_N_NOOP("bindery", "Give %n record(s) an id of their own"),
             [&](const Violation& violation, const Element& record, RecordText& text) {
                 contested = violation.isChunk ? contested : &record;
                 const auto id = uuidFrom(std::to_string(violation.place).append(text.text()));
                 mend.tell(Tr::tr("The later %1 becomes “%2”.").arg(labelOf(record), escapedForDisplay(id)));
                 text.set(Field::Id, json::quoted(id));
             });
    if (contested == nullptr)
        return;
    mend.result = nullptr;
    mend.repair.refuse(Tr::tr("Two different documents have the id “%1”, and nothing tells which of them its chunks "
                              "belong to. Remove one with an editor.")
                           .arg(excerpt(contested->string(Field::Id))));
}

void mendOrphans(Mend& mend)
{
    const auto& contents = mend.contents;
    const auto violations = violationsOf(contents, kinds::orphan);
    if (violations.empty())
        return;
    mend.offer(kinds::orphan, RepairClass::Choice,
               Tr::tr("Decide on %n chunk(s) without a document", nullptr, plural(violations.size())),
               {{"placeholder", Tr::tr("Add a placeholder document")}, {"drop", Tr::tr("Drop the chunks")}}, true);
    Lists lists(contents);
    std::set<std::string> added;
    for (const auto& violation : violations) {
        const auto& chunk = contents.recordOf(violation);
        const auto id = chunk.string(contents.ownerField());
        if (mend.repair.option == "drop") {
            lists.at(violation).clear();
        } else if (added.insert(id).second) {
            lists.documents.emplace_back(
                std::string(R"({"id":)")
                    .append(chunk[contents.ownerField()])
                    .append(R"(,"title":"Recovered document","source":"","type":"","createdAt":0})"));
            mend.tell(Tr::tr("A “Recovered document” gets the id “%1”, so that searches find its chunks again.")
                          .arg(excerpt(id)));
        }
    }
    mend.finish(std::move(lists));
}

void renumberChunks(Mend& mend)
{
    const auto& contents = mend.contents;
    std::set<std::string> owners;
    for (const auto& violation : violationsOf(contents, kinds::badIndex))
        owners.insert(contents.recordOf(violation).string(contents.ownerField()));
    if (owners.empty())
        return;
    mend.offer(kinds::badIndex, RepairClass::Choice,
               Tr::tr("Renumber the chunks of %n document(s)", nullptr, plural(owners.size())));
    Lists lists(contents);
    for (const auto& owner : owners) {
        const auto& places = contents.chunksByOwner.at(owner);
        if (looksLikeTwoVersions(contents, places))
            return mend.repair.refuse(Tr::tr("The chunks of “%1” look like two versions of that document, and "
                                             "numbering them as one would serve both. "
                                             "Remove the old ones with an editor.")
                                          .arg(excerpt(owner)));
        for (std::size_t index = 0; index < places.size(); ++index) {
            if (indexOf(*contents.chunks[places[index]]) != static_cast<double>(index))
                lists.chunks[places[index]].set(Field::Index, std::to_string(index));
        }
        mend.tell(Tr::tr("The chunks of “%1” are numbered from 0, in the order in which the file has them.")
                      .arg(excerpt(owner)));
    }
    mend.finish(std::move(lists));
}

void clearBadEmbeddings(Mend& mend)
{
    mendEach(mend, kinds::badEmbedding, RepairClass::Choice,
             QT_TRANSLATE_N_NOOP("bindery", "Clear %n invalid embedding(s)"),
             [](const Violation&, const Element&, RecordText& text) { text.set(Field::Embedding, "[]"); });
    if (mend.isOffered())
        mend.tell(Tr::tr("The text stays. The next search embeds it again, which may cost money with a paid model."));
}

void clearOddDimensions(Mend& mend)
{
    const auto& contents = mend.contents;
    const auto sizes = countDimensions(contents);
    if (sizes.size() < 2)
        return;
    std::vector<std::pair<std::size_t, std::size_t>> commonestFirst(sizes.begin(), sizes.end());
    std::ranges::stable_sort(commonestFirst, std::greater(), [](const auto& size) { return size.second; });
    std::vector<Repair::Option> options;
    options.reserve(sizes.size());
    for (const auto& [size, count] : commonestFirst)
        options.push_back(
            {std::to_string(size),
             Tr::tr("My model makes %1 dimensions, as in %n chunk(s)", nullptr, plural(count)).arg(size)});
    mend.isRequired = false;
    mend.offer(kinds::mixedDimensions, RepairClass::Choice, Tr::tr("Clear the embeddings of other models"),
               std::move(options));
    mend.tell(Tr::tr("The text stays. The next search embeds it again, which may cost money with a paid model."));
    mend.result = [&mend] {
        Lists lists(mend.contents);
        for (auto& chunk : lists.chunks) {
            const auto size = chunk.unchanged()->numbers.value_or(JsonReader::Numbers()).count;
            if (size > 0 && std::to_string(size) != mend.repair.option)
                chunk.set(Field::Embedding, "[]");
        }
        return mend.draft.with(lists);
    };
}

} // namespace bindery::jsonrag
