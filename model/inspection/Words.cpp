#include "model/inspection/Words.h"

#include "model/Tr.h"
#include "model/inspection/Formats.h"
#include "model/io/Limits.h"
#include "model/io/Paths.h"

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
    return pick(role, {"live", "orphan", "newer", "fallback", "undetermined"});
}

QString labelOf(Severity severity)
{
    return pick(severity, {Tr::tr("Note"), Tr::tr("Warning"), Tr::tr("Error")});
}

QString labelOf(RepairClass repairClass)
{
    return pick(repairClass, {QString(), Tr::tr("Not now"), Tr::tr("Your choice"), Tr::tr("Safe")});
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
    return pick(role, {Tr::tr("Live"), Tr::tr("Orphan"), Tr::tr("Newer"), Tr::tr("Fallback"), Tr::tr("Undetermined")});
}

QString capacityText(const Capacity& capacity)
{
    const auto percent = 100.0 * static_cast<double>(capacity.bytes) / static_cast<double>(capacity.limit);
    return Tr::tr("%1% of the size limit of %2 MiB")
        .arg(QLocale().toString(percent, 'f', 1))
        .arg(capacity.limit / limits::mebibyte);
}

QString figureText(const Figure& figure)
{
    return Tr::tr("%1: %2").arg(figure.label,
                                figure.value ? QLocale().toString(qulonglong{*figure.value}) : Tr::tr("not checked"));
}

QString completenessLabel(const GenerationContent& content)
{
    if (!content.complete)
        return Tr::tr("Not checked");
    return *content.complete ? Tr::tr("Complete") : Tr::tr("Incomplete");
}

QString verdictLabel(const Inspection& inspection)
{
    if (inspection.isOutline)
        return Tr::tr("Checking…");
    if (inspection.cancelled)
        return Tr::tr("Not fully checked");
    return pick(inspection.verdict(),
                {Tr::tr("Healthy"), Tr::tr("Damaged"), Tr::tr("Corrupt"), Tr::tr("Absent"), Tr::tr("Unreadable")});
}

QString verdictSentence(const Inspection& inspection)
{
    if (inspection.unreadable)
        return *inspection.unreadable;
    if (inspection.isOutline)
        return Tr::tr("What could be listed at once is shown already. The rest is still being read.");
    if (inspection.cancelled)
        return Tr::tr("The scan was cancelled, so what is shown is partial.");
    constexpr qsizetype mostSentences = 3;
    QStringList sentences;
    std::size_t further = 0;
    for (const auto& group : groupFindings(inspection.findings)) {
        if (group.severity == Severity::Info)
            break;
        if (sentences.size() < mostSentences)
            sentences << Tr::tr("%1.").arg(group.summary());
        else
            further += group.members.size();
    }
    if (further > 0)
        sentences << Tr::tr("There are %n more problem(s).", nullptr, plural(further));
    if (inspection.verdict() == Verdict::Corrupt)
        sentences.prepend(Tr::tr("Its own program rejects the whole store."));
    else if (inspection.verdict() == Verdict::Absent)
        sentences.prepend(Tr::tr("The store's file does not exist, so its own program starts empty."));
    return sentences.isEmpty() ? Tr::tr("Nothing is wrong with this store.") : sentences.join(' ');
}

QString storeName(const Store& store)
{
    return shown(nameOf(formatOf(store).namesake(store)));
}

} // namespace bindery
