#include "model/store/Labels.h"

#include "model/Tr.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"
#include "model/store/Formats.h"

#include <QLocale>

#include <array>

namespace bindery {
namespace {

/// The lists below follow the order of their enumerations.
template <typename Enum>
QString pick(Enum value, const QStringList& words)
{
    return words.at(static_cast<qsizetype>(value));
}

} // namespace

QString idOf(Verdict verdict)
{
    return pick(verdict, {"healthy", "damaged", "corrupt", "absent", "unreadable"});
}

QString idOf(Severity severity)
{
    return pick(severity, {"info", "warning", "error"});
}

QString idOf(Category category)
{
    return pick(category, {"leftover", "stale", "quality", "damage"});
}

QString idOf(RepairClass repairClass)
{
    return pick(repairClass, {"none", "refused", "choice", "safe"});
}

QString idOf(ItemState state)
{
    return pick(state, {"ok", "failed", "unmeasured"});
}

QString idOf(Freshness freshness)
{
    return pick(freshness, {"fresh", "stale", "missing", "unknown"});
}

QString idOf(LockState state)
{
    return pick(state, {"free", "held", "stale", "wedged", "unknown"});
}

QString idOf(GenerationRole role)
{
    return pick(role, {"live", "orphan", "newer", "fallback", "undetermined", "old"});
}

QString labelOf(Severity severity)
{
    return pick(severity, {Tr::tr("Note"), Tr::tr("Warning"), Tr::tr("Error")});
}

QString labelOf(RepairClass repairClass)
{
    return pick(repairClass, {QString(), Tr::tr("Refused"), Tr::tr("Your choice"), Tr::tr("Safe")});
}

QString labelOf(ItemState state)
{
    return pick(state, {Tr::tr("OK"), Tr::tr("Fails"), Tr::tr("Not checked")});
}

QString labelOf(LockState state)
{
    return pick(state, {Tr::tr("Free"), Tr::tr("Held"), Tr::tr("Stale"), Tr::tr("Wedged"), Tr::tr("Unknown")});
}

QString labelOf(GenerationRole role)
{
    return pick(role, {Tr::tr("Live"), Tr::tr("Orphan"), Tr::tr("Newer"), Tr::tr("Fallback"), Tr::tr("Undetermined"),
                       Tr::tr("Old")});
}

QString capacityText(const Capacity& capacity)
{
    const auto percent = 100.0 * static_cast<double>(capacity.bytes) / static_cast<double>(capacity.limit);
    return Tr::tr("%1% of the size limit of %2 MiB")
        .arg(QLocale().toString(percent, 'f', 1))
        .arg(capacity.limit / limits::mebibyte);
}

QString statisticText(const Statistic& statistic)
{
    return Tr::tr("%1: %2").arg(statistic.label, statistic.value ? QLocale().toString(qulonglong{*statistic.value})
                                                                 : Tr::tr("not checked"));
}

QString nameOf(const Generation& generation, bool needsId)
{
    QStringList tags;
    for (const auto& tag : generation.tags)
        tags << excerpt(tag, 40);
    const auto id = needsId || generation.title.isEmpty() ? escapedForDisplay(generation.id) : generation.title;
    return tags.isEmpty() ? id : Tr::tr("%1, tagged “%2”").arg(id, tags.join(Tr::tr(", ")));
}

QString completenessLabel(const GenerationContent& content)
{
    if (!content.complete)
        return Tr::tr("Not checked");
    return *content.complete ? Tr::tr("Complete") : Tr::tr("Incomplete");
}

QString storeName(const Store& store)
{
    return escapedForDisplay(nameOf(formatOf(store).displayFolder(store)));
}

} // namespace bindery
