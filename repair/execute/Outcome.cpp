#include "repair/execute/Outcome.h"

#include "model/Tr.h"

namespace bindery {

Outcome Outcome::refused(Refusal refusal)
{
    return {Status::Refused, Tr::tr("Nothing was changed. %1").arg(refusal.message), {std::move(refusal)}};
}

Outcome Outcome::failed(const Error& error)
{
    return {Status::Failed, Tr::tr("Nothing was changed. %1.").arg(error.text())};
}

QStringList Outcome::problems() const
{
    QStringList lines;
    if (!record)
        return lines;
    for (const auto& logged : record->steps) {
        if (!logged.problem.isEmpty())
            lines << Tr::tr("%1: %2").arg(escapedForDisplay(logged.step.path), logged.problem);
    }
    return lines;
}

} // namespace bindery
