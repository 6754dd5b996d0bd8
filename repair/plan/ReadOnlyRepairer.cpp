#include "repair/plan/ReadOnlyRepairer.h"

#include "model/Tr.h"
#include "model/store/Formats.h"
#include "model/store/SqliteHealth.h"

#include <algorithm>
#include <mutex>

namespace bindery {
namespace {

Refusal readOnly(const Store& store)
{
    return {Refusal::StoreReadOnly,
            Tr::tr("Bindery only reads this format (%1): it does not know how to change one safely.")
                .arg(vocabularyOf(store).format)};
}

class ReadOnlyRepairer final : public Repairer
{
public:
    explicit ReadOnlyRepairer(const Format& format)
        : m_format(format)
    {
    }

    const Format& format() const override { return m_format; }

    /// What Bindery repairs in other databases says why it does not here.
    void plan(const Inspection& inspection, const Selection& /*selection*/, Plan& plan) const override
    {
        const auto refusal = readOnly(inspection.store);
        for (std::size_t index = 0; index < inspection.findings.size(); ++index) {
            const auto& finding = inspection.findings[index];
            if (std::ranges::count(sqlite::kinds::all, finding.kind) == 0)
                continue;
            auto& repair = plan.repairs.emplace_back();
            repair.id = std::string(finding.kind->code) + ':' + finding.path;
            repair.title = finding.kind->summaryFor(1);
            repair.answers = {index};
            repair.codes = {finding.kind->code};
            repair.refuse(refusal.message);
        }
        plan.blockers.push_back(refusal);
    }

    void planRestoration(const Inspection& inspection, const Restoration& /*restoration*/, Repair repair,
                         Plan& plan) const override
    {
        repair.refuse(readOnly(inspection.store).message);
        plan.repairs.push_back(std::move(repair));
    }

private:
    const Format& m_format;
};

} // namespace

const Repairer& readOnlyRepairerOf(const Format& format)
{
    static std::mutex mutex;
    static std::map<const Format*, ReadOnlyRepairer> repairers;
    const std::scoped_lock lock(mutex);
    return repairers.try_emplace(&format, format).first->second;
}

} // namespace bindery
