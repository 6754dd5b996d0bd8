#pragma once

#include "model/io/Error.h"
#include "model/io/Hash.h"
#include "model/store/Document.h"
#include "model/store/Finding.h"
#include "model/store/Store.h"

#include <QDateTime>
#include <QStringList>

#include <memory>
#include <optional>

namespace bindery {

class Progress;
struct Inspection;
namespace sqlite {
class ForeignDatabase;
}

enum class Verdict : std::uint8_t { Healthy, Damaged, Corrupt, Absent, Unreadable };
enum class ItemState : std::uint8_t { Ok, Failed, Unmeasured };
enum class Freshness : std::uint8_t { Fresh, Stale, Missing, Unknown };
enum class LockState : std::uint8_t { Free, Held, Stale, Wedged, Unknown };
enum class GenerationRole : std::uint8_t { Live, Orphan, Newer, Fallback, Undetermined, Old };

struct Item {
    /// Unique in the store. For an item that is a file, its path.
    std::string key;
    /// What the owner calls it. Damage can make two items share one.
    std::string id;
    std::string title;
    std::string group;
    std::string type;
    std::vector<std::string> tags;
    ContentHash hash;
    /// Bit N is set if the item has Inspection::facets[N].
    std::uint32_t facets = 0;
    ItemState state = ItemState::Unmeasured;
    std::optional<Freshness> freshness;
    /// The file or address that a record was made from, if that is known.
    std::string source;
    /// Other names by which people know it.
    std::vector<std::string> aliases;
};

/// A property that items can be filtered by, such as "not in the index".
struct Facet {
    std::string_view id;
    QString label;
    std::size_t count = 0;
    /// If set, a word that lists show beside each item that has the facet.
    QString badge;
    /// If set, the title of a repair that removes the records which have the facet.
    QString removal;
};

/// A number worth reporting. Without a value it was not measured.
struct Statistic {
    std::string_view id;
    QString label;
    std::optional<std::uint64_t> value;
    std::string key; ///< The document behind the number, if there is one.
    /// It counts what the store consists of, as the number of items does.
    bool isCount = false;
    /// The facet of the items behind the number. Such a statistic is always stated, even if it is 0.
    std::string_view facet;
};

/// Something to view that is not an item, such as an index or a log.
struct ExtraDocument {
    std::string key;
    QString title;
    /// The heading to list it under, if not the store's own files. Those of one section are adjacent.
    QString section;
    /// The collection that can be exported from it, if there is one.
    std::string collection;
    /// The owner may answer a query of that collection from an index that Bindery cannot search.
    bool hasUnreadIndex = false;
};

/// A file or folder that belongs to the owner's lock.
struct LockPart {
    QString what;
    std::string path;
    QDateTime time;
    QString note;
};

struct LockReport {
    LockState state = LockState::Unknown;
    QString explanation;
    QStringList evidence;
    /// How to stop whoever has it.
    QStringList advice;
    /// When the signs of life run out, unless the owner renews them.
    std::optional<QDateTime> quietAt;
    std::vector<LockPart> parts;
    /// The store has no owner that could hold it or be running, so there is nothing to show.
    bool isMoot = false;
};

/// Bytes of one kind, added up for the size map.
struct StoragePart {
    enum class Kind : std::uint8_t {
        UserData,
        Index,
        Spare,       ///< The owner does not use it.
        OldVersions, ///< Several old versions have it, and the live one does not.
    };
    Kind kind = Kind::UserData;
    QString label;
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    /// Only for spare files, which a repair may set aside.
    std::vector<std::string> paths;
};

/// What only reading a generation can tell.
struct GenerationContent {
    std::optional<std::size_t> documents;
    std::optional<bool> complete;
    QString note;
};

struct Generation {
    std::string id;
    QString group; ///< What it is a generation of.
    GenerationRole role = GenerationRole::Undetermined;
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    GenerationContent content;
    /// `group` as a stable word.
    std::string groupId;
    std::optional<QDateTime> time;
    std::vector<std::string> paths;
    /// Its content was not read, and Details::measure() will do so.
    bool awaitsMeasuring = false;
    /// If it is complete, promoting it can make it the live one.
    bool promotable = false;
    /// For a live one that holds user data too: how its bytes divide.
    std::vector<StoragePart> parts;
    /// It can be compared with others of its group.
    bool isVersion = true;
    /// The names that people gave it, so that it is kept.
    std::vector<std::string> tags;
    /// What to call it, where its id tells people nothing.
    QString title;

    /// Unique in the store, which `id` need not be.
    std::string key() const { return groupId + ':' + id; }
};

/// What the store's own program would say on opening it, in that program's terms.
struct OwnerVerdict {
    std::string verdict;
    std::string reason;
};

/// For a store whose owner has a size limit.
struct Capacity {
    std::uint64_t bytes = 0;
    std::uint64_t limit = 0;
};

/// How far the owner's search graphs were searched for the records' own vectors.
struct GraphSearchExtent {
    std::size_t records = 0;
    std::size_t searched = 0;
    bool isDone = false;
};

/// What a reader learnt beyond the common shape. Its own planner downcasts it; everyone else only opens documents.
class Details
{
public:
    virtual ~Details() = default;
    /// Reads from disk, so not for the GUI thread.
    virtual Document open(const Inspection& inspection, const std::string& key) const = 0;
    /// Reads a generation that awaits measuring. Not for the GUI thread either.
    virtual GenerationContent measure(const Generation& generation, Progress& /*progress*/) const
    {
        return generation.content;
    }
};

/// Everything one scan found. Once shared it is immutable, and safe on any thread.
struct Inspection {
    Store store;
    /// Set if the store as a whole could not be read, and then nothing else was measured.
    std::optional<QString> unreadable;
    bool cancelled = false;
    /// It comes from Format::outline(): it has generations, storage and perhaps its first items, and nothing was
    /// checked.
    bool isOutline = false;
    /// It was set beside a checkpoint, without which nobody can tell what has vanished.
    bool hasCheckpoint = false;
    /// A deep scan would check more.
    bool offersDeepCheck = false;
    /// Sorted by key.
    std::vector<Item> items;
    /// Keys follow the order of creation, which says more than that of titles.
    bool listsByKey = false;
    /// The group of each item is its folder.
    bool hasFolders = false;
    /// A sentence on the rules that it was checked by, where its format has several sets.
    QString rulesNote;
    std::vector<Facet> facets;
    std::vector<Statistic> statistics;
    std::vector<ExtraDocument> extraDocuments;
    std::vector<Finding> findings;
    std::vector<Generation> generations;
    /// What belongs to no generation.
    std::vector<StoragePart> storage;
    std::optional<Capacity> capacity;
    /// Unset if the store has no such graph.
    std::optional<GraphSearchExtent> graphSearch;
    std::optional<OwnerVerdict> owner;
    /// Corrupt or Absent, where the store as a whole is.
    std::optional<Verdict> overallVerdict;
    LockReport lock;
    /// The folders in which a change would outdate this inspection.
    std::vector<std::string> folders;
    std::shared_ptr<const Details> details;
    /// For a store that is kept in SQLite, so that its tables can be browsed.
    std::shared_ptr<const sqlite::ForeignDatabase> database;

    Verdict verdict() const;
    /// Not everything was looked at, so finding nothing says nothing.
    bool isPartial() const { return cancelled || isOutline; }
    /// The first verdict is in, and HasSearchGraph::searchGraphs() has yet to run.
    bool awaitsGraphSearch() const { return graphSearch && !graphSearch->isDone && !isPartial(); }
    std::size_t countItems(ItemState state) const;
    /// The number of warnings and errors that are not ignored. The verdict follows the ignored ones too.
    std::size_t countProblems() const;
    std::size_t countIgnored() const;
    const Item* findItem(std::string_view key) const;
    /// The bit that items with this facet carry, or 0 if the store has no such facet.
    std::uint32_t facetBit(std::string_view id) const;
    /// Gives `item` one of the facets, by its place or its id, and counts it.
    void mark(Item& item, std::size_t facet);
    void mark(Item& item, std::string_view facet);
};

} // namespace bindery
