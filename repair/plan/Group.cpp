#include "repair/plan/Group.h"

#include "model/Tr.h"
#include "repair/plan/StreamedWrite.h"

#include <algorithm>

namespace bindery {

Result<std::vector<Step>> asGroup(std::vector<Step> steps, const std::string& keystone, const ReadOnlyTree& store,
                                  const Progress& progress)
{
    std::set<std::string> paths;
    for (const auto& step : steps) {
        if ((!step.is<WriteFile>() && !step.is<SetAside>()) || !paths.insert(step.path).second)
            return failure(step.path, Tr::tr("A group can only write it or set it aside, and only once"),
                           Error::Kind::BadRequest);
    }
    // A change to the keystone alone is atomic by itself.
    if (paths.empty() || paths == std::set{keystone})
        return steps;
    if (!paths.contains(keystone)) {
        auto unchanged = streamedWrite(store, keystone, producerOfFile(store.root(), keystone), {}, progress);
        BINDERY_TRY(unchanged);
        if (unchanged->before != unchanged->after())
            return failure(keystone, Tr::tr("It has changed since the scan"));
        steps.push_back(std::move(*unchanged));
    }
    std::ranges::stable_partition(steps, [&](const Step& step) { return step.path != keystone; });
    for (auto& step : steps) {
        step.grouping = step.path == keystone ? Grouping::Keystone : Grouping::Member;
        // Purging one file at once would leave the others without a way back.
        if (auto* setAside = step.as<SetAside>())
            setAside->provenOrphan = false;
    }
    return steps;
}

} // namespace bindery
