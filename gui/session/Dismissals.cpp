#include "gui/session/Dismissals.h"

#include "gui/session/Settings.h"

namespace bindery::gui {

QString dismissalOf(const Finding& finding)
{
    const auto what =
        finding.sharedCause.empty() ? finding.identity() : std::string(finding.kind->code) + ' ' + finding.sharedCause;
    const auto extent = std::to_string(static_cast<int>(finding.severity)) + ' ' + std::to_string(finding.count);
    return QString::number(ContentHash::of(extent + ' ' + std::string(finding.cause) + ' ' + what).low, 16);
}

void setDismissed(const Store& store, const QSet<QString>& dismissals, bool isDismissed)
{
    Settings settings;
    const auto earlier = settings.dismissals(store);
    settings.setDismissals(store, isDismissed ? earlier + dismissals : earlier - dismissals);
}

void markDismissed(Inspection& inspection)
{
    const auto dismissed = Settings().dismissals(inspection.store);
    for (auto& finding : inspection.findings)
        finding.isIgnored = !dismissed.isEmpty() && dismissed.contains(dismissalOf(finding));
}

} // namespace bindery::gui
