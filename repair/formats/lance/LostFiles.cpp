#include "model/Tr.h"
#include "model/formats/lance/Codes.h"
#include "repair/formats/lance/Planning.h"
#include "repair/formats/lance/Publisher.h"

#include <algorithm>

namespace bindery::lance {
namespace {

constexpr auto withoutThem = "drop";

/// Each of these repairs that is selected publishes on top of the one before.
class LossPlanner
{
public:
    LossPlanner(const Planning& planning, const Table& table)
        : m_planning(planning)
        , m_table(table)
        , m_name(excerpt(table.name))
        , m_publisher(planning.scan, table)
    {
    }

    void planData()
    {
        auto repair = m_planning.start(m_table, kinds::lostData, RepairClass::Choice,
                                       Tr::tr("Let “%1” go on without its lost rows").arg(m_name));
        if (repair.answers.empty())
            return;
        VersionEdit edit{.without = lostOf(Entry::Kind::Data)};
        std::size_t lost = 0;
        for (const auto& fragment : m_table.live->fragments)
            lost += std::ranges::any_of(fragment.files,
                                        [&](const DataFile& file) { return edit.without.contains(file.path); })
                        ? fragment.liveRows()
                        : 0;
        const auto& versions = m_table.versions;
        const auto whole = std::ranges::find_if(versions.rbegin(), versions.rend(), &Version::isWhole);
        repair.options = {
            {withoutThem, Tr::tr("Keep the other %Ln row(s)", nullptr, plural(versions.back().rows - lost))}};
        if (whole != versions.rend())
            repair.options.push_back(
                {std::to_string(whole->number()),
                 Tr::tr("Go back to version %1, with %Ln row(s)", nullptr, plural(whole->rows)).arg(whole->number())});
        repair.hasDefaultOption = true;
        m_planning.selection.decide(repair);
        if (repair.option != withoutThem)
            edit = {.source = whole->name};
        repair.details << Tr::tr("A new version is published, and no file is changed or removed.");
        repair.losses = {lossOfUnknownRows(
            m_table, Tr::tr("The %Ln row(s) that cannot be read are no longer counted.", nullptr, plural(lost)))};
        add(std::move(repair), edit);
    }

    void planDeletions()
    {
        auto repair = m_planning.start(m_table, kinds::lostDeletions, RepairClass::Choice,
                                       Tr::tr("Let the deleted rows of “%1” come back").arg(m_name));
        if (repair.answers.empty())
            return;
        const VersionEdit edit{.without = lostOf(Entry::Kind::Deletions)};
        std::size_t returning = 0;
        for (const auto& fragment : m_table.live->fragments)
            returning += edit.without.contains(fragment.deletionPath) ? fragment.deleted : 0;
        repair.details << Tr::tr("A new version is published, and no file is changed or removed.")
                       << Tr::tr("A row that was updated is then there twice, as it was and as it is. An index that "
                                 "was made after the deletion does not find those that come back.");
        repair.losses = {
            lossOfUnknownRows(m_table, Tr::tr("Nobody can tell which rows were deleted, so %Ln row(s) come back.",
                                              nullptr, plural(returning)))};
        repair.mayUncover = hiddenDamageOf(m_table);
        add(std::move(repair), edit);
    }

    void planIndices()
    {
        auto repair = m_planning.start(m_table, kinds::lostIndex, RepairClass::Choice,
                                       Tr::tr("Drop the lost indices of “%1”").arg(m_name));
        if (repair.answers.empty())
            return;
        repair.details << Tr::tr("A new version is published, and no file is changed or removed.")
                       << Tr::tr("Every row stays. Until the application creates those indices again, a vector search "
                                 "is slower, and a keyword search may not work.");
        add(std::move(repair), {.without = lostOf(Entry::Kind::Index)});
    }

private:
    std::set<std::string> lostOf(Entry::Kind kind) const
    {
        std::set<std::string> paths;
        for (const auto& [inner, entry] : m_table.entries) {
            if (entry.kind == kind && entry.loss)
                paths.insert(inner);
        }
        return paths;
    }

    void add(Repair repair, const VersionEdit& edit)
    {
        if (const auto reason = m_table.whyReadOnly(); !reason.isEmpty())
            return m_planning.add(std::move(repair), reason);
        m_planning.selection.decide(repair);
        auto trial = m_publisher;
        auto steps = (repair.selected ? m_publisher : trial).publish(edit);
        repair.steps = steps.value_or(std::vector<Step>());
        m_planning.add(std::move(repair), steps ? QString() : asSentence(steps.error().text()));
    }

    const Planning& m_planning;
    const Table& m_table;
    QString m_name;
    Publisher m_publisher;
};

} // namespace

void planLostFiles(const Planning& planning, const Table& table)
{
    if (!table.live)
        return;
    LossPlanner planner(planning, table);
    planner.planData();
    planner.planDeletions();
    planner.planIndices();
}

} // namespace bindery::lance
