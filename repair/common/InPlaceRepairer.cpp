#include "repair/common/InPlaceRepairer.h"

#include "model/Tr.h"
#include "model/records/RecordTable.h"
#include "repair/plan/Group.h"
#include "repair/plan/StreamedWrite.h"

namespace bindery {
namespace {

const RecordTable& tableOf(const Inspection& inspection)
{
    return dynamic_cast<const RecordTable&>(*inspection.details);
}

Result<std::vector<Step>> stepsOf(const Inspection& inspection, std::vector<NewFile> files, const std::string& keystone,
                                  const Progress& progress)
{
    const auto tree = ReadOnlyTree::open(inspection.store.root);
    BINDERY_TRY(tree);
    std::vector<Step> steps;
    for (auto& [path, content, summary] : files) {
        auto step = streamedWrite(*tree, path, std::move(content).producer(), summary, progress);
        BINDERY_TRY(step);
        // Nothing says who could read a file that is gone.
        step->get<WriteFile>().newMode = 0600;
        if (step->before != step->after())
            steps.push_back(std::move(*step));
    }
    auto group = asGroup(std::move(steps), keystone, *tree, progress);
    BINDERY_TRY(tableOf(inspection).confirm());
    return group;
}

} // namespace

std::optional<Refusal> InPlaceRepairer::findOwnerActivity(const Inspection& before, const std::set<std::string>& ours,
                                                          bool /*thorough*/) const
{
    if (before.unreadable)
        return Refusal{Refusal::StoreUnreadable, *before.unreadable};
    // An undo has no scan. It goes by the content of the files that it puts back.
    const auto unchanged = before.details ? tableOf(before).confirm(ours) : Result<>();
    return unchanged ? std::nullopt
                     : std::optional(Refusal{Refusal::StoreChanged, asSentence(unchanged.error().text())});
}

QString InPlaceRepairer::likelyWriter(const Inspection& /*inspection*/, const Finding& /*finding*/) const
{
    return Tr::tr("Its program probably kept running, and saved what it had in memory over the repair.");
}

void addRewrite(const Inspection& inspection, const Plan& plan, Result<std::vector<NewFile>> files,
                const std::string& keystone, Repair& repair)
{
    if (files && plan.isOffering()) {
        std::ranges::transform(*files, std::back_inserter(repair.unbuiltWrites), &NewFile::path);
        return;
    }
    const Progress unwatched;
    auto steps =
        files ? stepsOf(inspection, std::move(*files), keystone, plan.progress != nullptr ? *plan.progress : unwatched)
              : std::unexpected(files.error());
    if (steps)
        repair.steps = std::move(*steps);
    else
        repair.refuse(asSentence(steps.error().text()));
}

} // namespace bindery
