#pragma once

#include "repair/plan/Plan.h"

namespace bindery {

/// What an inspection knows of a repair: enough to label findings and to ask for a preview, and none of its bytes.
/// makePlan() builds the repair of the same id.
struct Offer {
    enum class Effect : std::uint8_t {
        None, ///< It is refused, or has nothing to do.
        ClearsLock,
        ReplaysLog,
        SetsOrphansAside, ///< That is all that it does.
        Compacts,         ///< Each of its steps compacts a database.
        Changes,
    };
    /// A file or folder that it would take away or shrink.
    struct Reclaim {
        std::string path;
        std::size_t files = 1;
        std::uint64_t bytes = 0;

        bool operator==(const Reclaim&) const = default;
    };

    // These are as in Repair.
    std::string id;
    RepairClass repairClass = RepairClass::Safe;
    QString title;
    std::vector<std::size_t> answers;
    std::vector<std::size_t> concerns;
    std::set<std::string_view> codes;
    std::vector<Repair::Option> options;
    /// A repair that names no choice would take it.
    bool selected = false;
    bool dropsOldVersions = false;
    bool isSketch = false;

    /// For a refused one, the reason and what would lift it.
    QString refusal;
    Effect effect = Effect::None;
    std::vector<Reclaim> reclaims;

    static Offer of(const Repair& repair);
    /// The option that a preview starts with, or "".
    std::string firstOption() const { return options.empty() ? "" : options.front().id; }
    bool clearsLock() const { return effect == Effect::ClearsLock; }
    bool clearsTheWay() const { return clearsLock() || effect == Effect::ReplaysLog; }
};

/// Every repair that a store calls for, with the safe ones selected.
struct Offers {
    /// In the order of execution.
    std::vector<Offer> all;
    /// As in Plan.
    std::optional<int> settles;
    std::vector<Refusal> blockers;

    static Offers of(const Plan& plan);
    /// A repair that names no choice would do nothing.
    bool isEmpty() const;
    /// The selected offers do something, and all that do have this effect.
    bool only(Offer::Effect effect) const;
    /// What the selected offers would take away or shrink.
    std::vector<const Offer::Reclaim*> reclaims() const;
    /// The choice that frees the space of old versions, or null.
    const Offer* forOldVersions() const;
    /// What that would free, with its first option.
    std::uint64_t oldVersionBytes() const;
    /// As in Plan.
    std::size_t countAnswered(const std::vector<Finding>& findings) const;
    std::size_t countOf(RepairClass repairClass) const;
    /// Whether any offer, selected or not, clears a lock.
    bool canClearLock() const;
};

} // namespace bindery
