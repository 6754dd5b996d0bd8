// Records come back as writes in Chroma's own queue, since only Chroma can put a vector into its graph.

#include "model/Tr.h"
#include "model/codecs/sqlite/Rows.h"
#include "model/formats/chroma/Scan.h"
#include "model/formats/chroma/Stored.h"
#include "model/versions/ContentDiff.h"
#include "repair/common/Planning.h"
#include "repair/formats/chroma/ChromaRepairer.h"
#include "repair/plan/Restoration.h"

namespace bindery::chroma {
namespace {

class Restorer
{
public:
    Restorer(const Inspection& inspection, const Restoration& restoration, const Format& format, Repair& repair)
        : m_contents(scanOf(inspection).contents)
        , m_restoration(restoration)
        , m_format(format)
        , m_repair(repair)
    {
    }

    Result<> run()
    {
        if (m_contents.findWatermarkAhead() != nullptr)
            return failure({}, Tr::tr("Chroma would skip the writes. Mend the queue first"));
        if (!m_contents.blobWatermarks.empty())
            return failure({}, Tr::tr("Chroma would fail before it got to the writes. Repair the watermarks first"));
        for (const auto* entry : m_restoration.removed)
            BINDERY_TRY(remove(*entry));
        for (const auto* entry : m_restoration.restored)
            BINDERY_TRY(restore(*entry));
        std::vector<Query> queries{std::move(m_writes)};
        for (const auto& [id, dimension] : m_dimensions)
            queries.push_back({"UPDATE collections SET dimension = ? WHERE id = ? AND dimension IS NULL",
                               {sqlite::encodeRow({static_cast<std::int64_t>(dimension), id})}});
        m_repair.steps.push_back(Step::database(databaseName, std::move(queries)));
        return {};
    }

private:
    Result<const CollectionRow*> collectionOf(const VersionContents::Entry& entry) const
    {
        const auto label = splitKey(entry.key).first;
        const auto* collection = m_contents.find(label);
        if (collection == nullptr)
            return failure(
                {},
                Tr::tr("The store has no collection “%1”. Create it with Chroma, empty, and then restore its records")
                    .arg(excerpt(label)));
        if (collection->folder.state == VectorFolder::State::Unmeasured)
            return failure({}, Tr::tr("The vector folder of “%1” could not be checked. %2")
                                   .arg(excerpt(label), collection->folder.problem.chopped(1)));
        if (collection->folder.state == VectorFolder::State::Torn)
            return failure(
                {},
                Tr::tr(
                    "Chroma could not add to the vector folder of “%1”. Delete that collection with Chroma, create it "
                    "again, and then restore its records")
                    .arg(excerpt(label)));
        return collection;
    }

    void queue(Operation operation, const CollectionRow& collection, std::string_view id, const Vector& vector = {},
               const std::string& metadata = "{}")
    {
        const auto bytes = bytesOf(vector);
        m_writes.rows.push_back(sqlite::encodeRow({static_cast<std::int64_t>(operation), collection.topic(), id,
                                                   vector.empty() ? sqlite::Value() : Database::Blob{bytes},
                                                   vector.empty() ? sqlite::Value() : "FLOAT32", metadata}));
    }

    Result<> remove(const VersionContents::Entry& entry)
    {
        const auto collection = collectionOf(entry);
        BINDERY_TRY(collection);
        const auto id = splitKey(entry.key).second;
        queue(Operation::Delete, **collection, id);
        m_repair.losses.push_back(
            {std::string(id), Tr::tr("It would no longer be in %1.").arg(excerpt((*collection)->label)), entry.key});
        return {};
    }

    Result<> restore(const VersionContents::Entry& entry)
    {
        const auto collection = collectionOf(entry);
        BINDERY_TRY(collection);
        const auto blob = m_restoration.version.load(entry);
        BINDERY_TRY(blob);
        const auto stored = Stored::fromBlob(*blob);
        const auto dimension =
            m_dimensions.emplace((*collection)->id, (*collection)->expected.dimension.value_or(stored.vector.size()))
                .first->second;
        if (stored.vector.empty() || stored.vector.size() != dimension)
            return failure(
                {}, Tr::tr("That version has no vector of the collection's size for “%1”").arg(excerpt(stored.id)));
        auto metadata = stored.metadata;
        if (stored.document)
            metadata[documentKey] = jsonTextOf(*stored.document);
        if (const auto* now = m_restoration.current.find(entry.key))
            BINDERY_TRY(replace(*now, *blob, metadata));
        queue(Operation::Upsert, **collection, stored.id, stored.vector, jsonObjectOf(metadata));
        return {};
    }

    /// An upsert keeps the keys that it does not name, and removes those that it sets to null.
    Result<> replace(const VersionContents::Entry& now, const std::string& newBlob,
                     std::map<std::string, std::string>& metadata)
    {
        const auto blob = m_restoration.current.load(now);
        BINDERY_TRY(blob);
        const auto held = Stored::fromBlob(*blob);
        for (const auto& [key, value] : held.metadata)
            metadata.emplace(key, "null");
        if (held.document)
            metadata.emplace(documentKey, "null");
        const auto before = m_format.decode(m_restoration.current, now, *blob);
        auto after = m_format.decode(m_restoration.version, now, newBlob);
        // Gaining a vector or a key loses nothing.
        if (before.vector.empty())
            after.vector.clear();
        std::erase_if(after.fields, [&](const auto& field) { return !before.fields.contains(field.first); });
        if (const auto differences = differencesOf(before, after, false); !differences.aspects.empty())
            m_repair.losses.push_back(
                {held.id, Tr::tr("It would change: %1.").arg(differences.phrases.join(Tr::tr(", "))), now.key});
        return {};
    }

    const Contents& m_contents;
    const Restoration& m_restoration;
    const Format& m_format;
    Repair& m_repair;
    Query m_writes{
        "INSERT INTO embeddings_queue (operation, topic, id, vector, encoding, metadata) VALUES (?, ?, ?, ?, ?, ?)"};
    /// By collection id.
    std::map<std::string, std::uint64_t> m_dimensions;
};

} // namespace

void ChromaRepairer::planRestoration(const Inspection& inspection, const Restoration& restoration, Repair repair,
                                     Plan& plan) const
{
    repair.details << Tr::tr("%n write(s) go into Chroma's queue, with their documents, metadata and vectors.", nullptr,
                             plural(restoration.restored.size() + restoration.removed.size()))
                   << Tr::tr("Chroma applies them when it next uses the collection. Until then they show only in "
                             "Compare and in an export.");
    if (const auto reason = whyReadOnly(inspection); !reason.isEmpty())
        repair.refuse(reason);
    else if (restoration.current.gapAt("") != nullptr || (restoration.restored.empty() && restoration.removed.empty()))
        repair.refuse(Tr::tr("%1.").arg(restoration.current.gaps.front().reason));
    else if (const auto planned = Restorer(inspection, restoration, format(), repair).run(); !planned)
        repair.refuse(Tr::tr("%1.").arg(planned.error().text()));
    if (auto replay = replayRepair(inspection, scanOf(inspection).health)) {
        replay->selected = true;
        plan.repairs.push_back(std::move(*replay));
    }
    plan.repairs.push_back(std::move(repair));
}

} // namespace bindery::chroma
