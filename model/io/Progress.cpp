#include "model/io/Progress.h"

#include "model/Tr.h"

#include <QLocale>

namespace bindery {

QString Progress::text() const
{
    const auto doneText = QLocale().toString(qulonglong{done()});
    const auto totalText = QLocale().toString(qulonglong{total()});
    switch (m_phase.load()) {
    case Phase::Starting:
        return Tr::tr("Starting…");
    case Phase::Searching:
        return Tr::tr("Searching folders: %1").arg(doneText);
    case Phase::Listing:
        return Tr::tr("Listing files: %1").arg(doneText);
    case Phase::Reading:
        return Tr::tr("Reading: %1 of %2").arg(doneText, totalText);
    case Phase::Comparing:
        return Tr::tr("Comparing…");
    case Phase::Probing:
        return Tr::tr("Searching for each record: %1 of %2").arg(doneText, totalText);
    case Phase::Linking:
        return Tr::tr("Building the search graph: %1 of %2").arg(doneText, totalText);
    case Phase::Locking:
        return Tr::tr("Waiting for the lock…");
    case Phase::Writing:
        return Tr::tr("Repairing: %1 of %2").arg(doneText, totalText);
    case Phase::Restoring:
        return Tr::tr("Restoring: %1 of %2").arg(doneText, totalText);
    }
    return {};
}

} // namespace bindery
