#pragma once

#include "model/codecs/Pickle.h"
#include "model/formats/faiss/Pair.h"

#include <atomic>
#include <deque>

namespace bindery::faiss {

/// The file of documents, which also maps the label of each vector to an id.
class Docstore
{
public:
    // Each pickle::Value points into the Docstore that it came from. In JavaScript it is a Text that holds JSON.
    struct Id {
        std::string_view text;
        pickle::Value stored;
    };
    struct Document {
        Id id;
        pickle::Value stored;
    };
    struct Entry {
        std::int64_t label = 0;
        Id id;
    };
    /// What Python would import on loading, and no ordinary store has.
    struct ForeignName {
        std::string name;
        std::size_t offset = 0;
    };

    /// Damage is a result. It fails with ENOTSUP for another program's file, and with EFBIG beyond a limit.
    static Result<std::unique_ptr<Docstore>> parse(Dialect dialect, std::string bytes);

    Record recordOf(const Document& document) const;
    /// A whole file, like this one in all else.
    Result<std::string> fileWith(std::span<const Document> newDocuments, std::span<const Entry> newEntries) const;
    /// A file of this document alone, which is the same whatever else the store holds.
    Result<std::string> fileOf(const Document& document) const;

    Dialect dialect = Dialect::Python;
    /// In a damaged file, these are the whole ones before the fault.
    std::vector<Document> documents;
    /// Sorted by label.
    std::vector<Entry> entries;
    std::vector<ForeignName> foreignNames;
    /// Why its owner cannot load it.
    std::optional<QString> damage;
    std::size_t damageOffset = 0;
    /// The fault, if there is one, comes after the last document.
    bool hasAllDocuments = false;

private:
    Result<> parsePickle();
    /// Each takes a key and a value of one of the two dicts.
    Result<> addDocument(const pickle::Value& key, const pickle::Value& document);
    Result<> addEntry(const pickle::Value& label, const pickle::Value& key);
    Result<Id> idOf(const pickle::Value& key);
    Result<> spend(const pickle::Value& value);
    Result<> parseJson();
    Result<std::string> write(std::span<const Document> newDocuments, std::span<const Entry> newEntries,
                              bool isCanonical) const;

    std::string m_bytes;
    pickle::Document m_pickle;
    std::optional<pickle::Node> m_object;
    /// The ids that are not texts, or are escaped.
    std::deque<std::string> m_spelledIds;
    /// Shared values let a small file stand for terabytes, so there is a bound on all that is made of it.
    mutable std::atomic<std::int64_t> m_bytesLeft = 0;
};

} // namespace bindery::faiss
