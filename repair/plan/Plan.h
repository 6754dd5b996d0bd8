#pragma once

#include "model/store/Finding.h"
#include "model/store/Gate.h"
#include "repair/plan/Refusal.h"
#include "repair/plan/Step.h"

#include <QStringList>

#include <functional>
#include <set>

namespace bindery {

class Progress;

/// One thing that a user can take or leave, with its steps. An inspection keeps only the Offer of each.
struct Repair {
    struct Option {
        std::string id;
        QString label;
    };

    /// "code:path", the same from one scan to the next.
    std::string id;
    RepairClass repairClass = RepairClass::Safe;
    QString title;
    /// What it does, loses or invents; for a refused repair, the reason and what would lift it.
    QStringList details;
    /// The findings that must be gone afterwards, as indexes into Inspection::findings.
    std::vector<std::size_t> answers;
    /// The findings that it helps with and does not cure.
    std::vector<std::size_t> concerns;
    /// The identities of errors that may show afterwards, for damage that is there already.
    std::vector<std::string> mayUncover;
    /// The finding codes that select it.
    std::set<std::string_view> codes;

    std::vector<Option> options;
    /// Set if the option is any text that the user gives. The first of `options` is then a suggestion.
    QString freeOptionLabel;
    /// That text names an item by its key, so the keys can be offered as the user types.
    bool optionIsKey = false;
    /// Choosing the repair without an option takes the first.
    bool hasDefaultOption = false;
    /// The option that `steps` were planned for.
    std::string option;

    bool selected = false;
    /// It is a choice that frees the space of the owner's old versions. People are shown that size unasked.
    bool dropsOldVersions = false;
    std::vector<Step> steps;
    /// Only while offering: the files that it would write, for which it has no steps.
    std::vector<std::string> unbuiltWrites;
    /// Only while offering: a choice that is worked out for a preview alone. That gives it its options and codes, may
    /// refuse it, and may turn its answers into concerns.
    bool isSketch = false;
    /// The steps were worked out from every item, so a change to any item outdates them.
    bool dependsOnAllItems = false;
    std::vector<Loss> losses;
    /// The items that the user had deleted and that it would bring back, each by an id that no other item has.
    std::vector<std::string> returning;
    /// A sentence for each record that it takes from another version.
    QStringList restored;
    /// The items that it would leave incomplete, without losing anything.
    std::vector<Loss> partial;
    /// The keys of the records that it is there to remove.
    std::set<std::string> removes;
    /// The keys of what it restores that an earlier repair took away.
    std::set<std::string> bringsBack;

    void refuse(const QString& reason);
    bool clearsLock() const;
    /// It clears a lock or replays a log, and until then nothing else can be changed.
    bool clearsTheWay() const;
};

/// What the user asked for. By default that is every safe repair and no choice.
struct Selection {
    /// A name is a finding code or a repair id.
    struct Choice {
        std::string name;
        std::string option;
    };

    /// A page as the user has rewritten it.
    struct Edit {
        std::string key;
        /// Of the bytes that the user started from.
        ContentHash before;
        std::string bytes;
    };

    /// If not empty, the only safe repairs to take.
    std::set<std::string> only;
    /// Repair ids.
    std::set<std::string> skipped;
    std::vector<Choice> chosen;
    /// If set, the plan makes this version the live one and does nothing else.
    std::string version;
    /// If not empty, only these items of that version are restored, by id or key.
    std::set<std::string> items;
    /// Only the items of that version that the store has lost, or that have stopped parsing.
    bool onlyMissing = false;
    /// If not empty, the plan removes the records with these keys and does nothing else.
    std::set<std::string> removed;
    /// If set, the plan saves it and does nothing else.
    std::optional<Edit> edit;

    /// It asks for one change, and not for a pick among the repairs.
    bool isOneChange() const { return !version.empty() || !removed.empty() || edit; }
    /// Sets `selected` and `option`. A planner calls it once the class, codes and options are known.
    void decide(Repair& repair) const;
    static bool names(std::string_view name, const Repair& repair);
};

/// What applying a plan would do to the disk: see forecastOf().
struct Forecast {
    /// By how many bytes the store and its records would grow. Freed space is negative.
    std::int64_t change = 0;
    std::int64_t changeWithPurge = 0;
    /// False if the figures are estimates, and then a note says why.
    bool isMeasured = true;
    /// Among them is for how long the edit of a database can be undone.
    QStringList notes;
};

/// The warnings and errors that the selected ones of these repairs or offers answer. One that answers none counts as
/// one.
template <typename Repairs>
std::size_t countProblemsAnswered(const Repairs& repairs, const std::vector<Finding>& findings)
{
    std::size_t count = 0;
    for (const auto& repair : repairs) {
        const auto answered = std::ranges::count_if(
            repair.answers, [&](std::size_t index) { return findings[index].severity != Severity::Info; });
        count += repair.selected ? std::max<std::size_t>(static_cast<std::size_t>(answered), 1) : 0;
    }
    return count;
}

/// Every repair on offer, and which are selected. Plain data: making one changes nothing.
struct Plan {
    enum class Purpose : std::uint8_t {
        Changing, ///< It is to be previewed or run.
        Offering, ///< It is only to become Offers, so nobody will read what its steps write.
    };

    Purpose purpose = Purpose::Changing;
    /// In the order of execution. The owner can open the store after any prefix of their steps.
    std::vector<Repair> repairs;
    /// The number of an interrupted repair. Settling it, and clearing the way to that end, is then all that the plan
    /// does.
    std::optional<int> settles;
    /// What stops the whole plan.
    std::vector<Refusal> blockers;
    /// What else the user should know before applying it.
    QStringList notes;
    std::string digest;
    /// The tables that the owner writes to whenever it starts, and that no other row depends on.
    std::set<std::string> startupTables;
    /// Only a preview has one.
    std::optional<Forecast> forecast;
    /// Set only while the plan is being made, for a planner whose work takes long.
    Progress* progress = nullptr;

    bool isOffering() const { return purpose == Purpose::Offering; }
    /// Calls `addSteps`, which gives the repair its write of `path`. While offering it only notes the path, so a
    /// planner may use it only where the class of the repair and its refusal do not depend on the new bytes.
    void build(Repair& repair, const std::string& path, const std::function<void()>& addSteps) const;

    std::vector<const Step*> steps() const;
    std::vector<Loss> losses() const;
    std::vector<std::string> returning() const;
    std::vector<Loss> partial() const;
    bool isEmpty() const;
    /// As countProblemsAnswered().
    std::size_t countAnswered(const std::vector<Finding>& findings) const;
    std::size_t countOf(RepairClass repairClass) const;
    /// The size of the steps that a confirmed purge would delete at once, unless there are none.
    std::optional<std::uint64_t> orphanBytes() const;
    /// It deletes rows to free their space, so a confirmed purge does not keep the edit's old rows.
    bool purgeDeletesRows() const;
    /// Whether a confirmed purge would delete anything.
    bool offersPurge() const;
    /// It has steps, and all of them set proven orphans aside.
    bool onlyReclaims() const;
};

} // namespace bindery
