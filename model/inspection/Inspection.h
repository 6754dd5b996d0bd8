#pragma once

#include "model/inspection/Document.h"
#include "model/inspection/Finding.h"
#include "model/inspection/Store.h"
#include "model/io/Hash.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace bindery {

struct Inspection;

enum class Verdict : std::uint8_t { Healthy, Damaged, Corrupt, Absent, Unreadable };
enum class ItemState : std::uint8_t { Ok, Failed, Unmeasured };
enum class Freshness : std::uint8_t { Fresh, Stale, Missing, Unknown };
enum class LockState : std::uint8_t { Free, Held, Stale, Wedged, Unknown };
enum class GenerationRole : std::uint8_t { Live, Orphan, Newer, Fallback, Undetermined };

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
};

/// A property that items can be filtered by, such as "not in the index".
struct Facet {
    std::string_view id;
    QString label;
    std::size_t count = 0;
};

/// A number worth reporting. Without a value it was not measured.
struct Figure {
    std::string_view id;
    QString label;
    std::optional<std::uint64_t> value;
    std::string key; ///< The document behind the number, if there is one.
};

/// Something to view that is not an item, such as an index or a log.
struct Auxiliary {
    std::string key;
    QString title;
};

struct LockReport {
    LockState state = LockState::Unknown;
    QString explanation;
    QStringList evidence;
};

struct Generation {
    std::string id;
    QString group; ///< What it is a generation of.
    GenerationRole role = GenerationRole::Undetermined;
    std::size_t files = 0;
    std::uint64_t bytes = 0;
    std::optional<std::size_t> documents;
    std::optional<bool> complete;
    QString note;
};

/// What a reader learnt beyond the common shape. Its own planner downcasts it; everyone else only opens documents.
class Details
{
public:
    virtual ~Details() = default;
    /// Reads from disk, so not for the GUI thread.
    virtual Document open(const Inspection& inspection, const std::string& key) const = 0;
};

/// Everything one scan found. Once shared it is immutable, and safe on any thread.
struct Inspection {
    Store store;
    /// Set if the store as a whole could not be read, and then nothing else was measured.
    std::optional<QString> unreadable;
    bool cancelled = false;
    /// Sorted by key.
    std::vector<Item> items;
    std::vector<Facet> facets;
    std::vector<Figure> figures;
    std::vector<Auxiliary> auxiliaries;
    std::vector<Finding> findings;
    std::vector<Generation> generations;
    LockReport lock;
    /// The folders in which a change would outdate this inspection.
    std::vector<std::string> folders;
    std::shared_ptr<const Details> details;

    Verdict verdict() const;
    std::size_t countItems(ItemState state) const;
    /// The number of warnings and errors.
    std::size_t countProblems() const;
    const Item* findItem(std::string_view key) const;
    /// The bit that items with this facet carry, or 0 if the store has no such facet.
    std::uint32_t facetBit(std::string_view id) const;
};

} // namespace bindery
