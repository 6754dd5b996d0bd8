#include "model/versions/Diff.h"

#include "model/Tr.h"
#include "model/records/Flattening.h"
#include "model/records/Stream.h"
#include "model/store/Capabilities.h"
#include "model/versions/Comparison.h"

#include <algorithm>

namespace bindery {
namespace {

using Kind = Change::Kind;

/// Puts both sides into the shape that formats share.
Result<> flattenSides(Diff& diff, Progress& progress)
{
    auto before = flatten(*diff.before, progress);
    BINDERY_TRY(before);
    auto after = flatten(*diff.after, progress);
    BINDERY_TRY(after);
    std::ranges::set_difference(before->fieldNames, after->fieldNames,
                                std::inserter(diff.fieldsOnlyBefore, diff.fieldsOnlyBefore.end()));
    std::ranges::set_difference(after->fieldNames, before->fieldNames,
                                std::inserter(diff.fieldsOnlyAfter, diff.fieldsOnlyAfter.end()));
    diff.before = std::make_shared<VersionContents>(std::move(before->contents));
    diff.after = std::make_shared<VersionContents>(std::move(after->contents));
    return {};
}

bool hasUncomparedAttachments(const Diff& diff)
{
    const auto hasAny = [](const VersionContents& version) {
        return std::ranges::any_of(version.entries, &VersionContents::Entry::isAttachment);
    };
    return !diff.comparesAttachments() && (hasAny(*diff.before) || hasAny(*diff.after));
}

QString listOf(const std::set<std::string>& names)
{
    constexpr qsizetype mostNamed = 20;
    QStringList list;
    for (const auto& name : names)
        list << excerpt(name, 40);
    if (const auto rest = list.size() - mostNamed; rest > 0)
        list = list.first(mostNamed) << Tr::tr("… and %n more", nullptr, static_cast<int>(rest));
    return list.join(Tr::tr(", "));
}

} // namespace

QString idOf(Kind kind)
{
    return QStringList{"removed", "broken", "unreadable", "changed", "renamed", "added"}.at(
        static_cast<qsizetype>(kind));
}

QString labelOf(Kind kind)
{
    return QStringList{Tr::tr("Removed"), Tr::tr("Stopped parsing"), Tr::tr("Unreadable"),
                       Tr::tr("Changed"), Tr::tr("Renamed"),         Tr::tr("Added")}
        .at(static_cast<qsizetype>(kind));
}

QString Change::summary() const
{
    if (!problem.isEmpty())
        return problem;
    auto phrases = differences.phrases;
    if (kind == Kind::Renamed)
        phrases.prepend(Tr::tr("was %1").arg(excerpt(before->key)));
    return phrases.join(Tr::tr(", "));
}

std::size_t Diff::count(Kind kind) const
{
    return static_cast<std::size_t>(std::ranges::count_if(
        changes, [&](const Change& change) { return change.kind == kind && change.entry().isItem; }));
}

std::size_t Diff::countAttachments(Kind kind) const
{
    return static_cast<std::size_t>(std::ranges::count_if(
        changes, [&](const Change& change) { return change.kind == kind && change.entry().isAttachment; }));
}

QStringList Diff::gaps() const
{
    QStringList sentences;
    for (const auto& gap : before->gaps)
        sentences << Tr::tr("Part of the first version cannot be read. %1.").arg(gap.reason);
    for (const auto& gap : after->gaps)
        sentences << Tr::tr("Part of the second version cannot be read. %1.").arg(gap.reason);
    return sentences;
}

QStringList Diff::notes() const
{
    QStringList sentences;
    if (!fieldsOnlyBefore.empty())
        sentences << Tr::tr("Only the first store has these fields: %1.").arg(listOf(fieldsOnlyBefore));
    if (!fieldsOnlyAfter.empty())
        sentences << Tr::tr("Only the second store has these fields: %1.").arg(listOf(fieldsOnlyAfter));
    if (hasUncomparedAttachments(*this))
        sentences << Tr::tr("The checkpoint was taken without attachments, so those were not compared.");
    auto unread = before->unreadFields;
    unread.insert(after->unreadFields.begin(), after->unreadFields.end());
    if (!unread.empty())
        sentences << Tr::tr("These fields cannot be read, and were not compared: %1.").arg(listOf(unread));
    return sentences;
}

QString Diff::summary() const
{
    const bool isAllRead = gaps().isEmpty() && before->unreadFields.empty() && after->unreadFields.empty();
    if (changes.empty() && hasUncomparedAttachments(*this) && isAllRead)
        return Tr::tr("The two versions hold the same pages.");
    if (changes.empty() && !notes().isEmpty() && isAllRead)
        return Tr::tr("The two stores hold the same texts and vectors.");
    if (changes.empty())
        return isAllRead ? Tr::tr("The two versions hold the same.")
                         : Tr::tr("What can be read of the two versions is the same.");
    QStringList parts;
    QStringList attachments;
    for (const auto kind : {Kind::Removed, Kind::Broken, Kind::Unreadable, Kind::Changed, Kind::Renamed, Kind::Added}) {
        if (count(kind) > 0)
            parts << Tr::tr("%1: %2").arg(labelOf(kind)).arg(count(kind));
        if (const auto files = countAttachments(kind); files > 0)
            attachments << Tr::tr("%1: %2").arg(labelOf(kind), Tr::tr("%n attachment(s)", nullptr, plural(files)));
    }
    parts << attachments;
    if (const auto files =
            std::ranges::count_if(changes, [](const Change& change) { return change.entry().isOwnFile(); });
        files > 0)
        parts << Tr::tr("In the store's own files: %1").arg(files);
    return Tr::tr("%1. Unchanged: %2.").arg(parts.join(". ")).arg(unchanged);
}

Result<std::vector<Section>> Diff::sectionsOf(const Change& change) const
{
    const auto records = recordsOf(*this, change);
    BINDERY_TRY(records);
    // An unreadable item has only one side to draw, and would look removed or added.
    if (change.kind == Kind::Unreadable)
        return failure({}, change.problem);
    return bindery::sectionsOf(records->first, records->second, before->isExcerpt || after->isExcerpt);
}

QString newIdsSentence(std::size_t count)
{
    return Tr::tr("%n record(s) only have new ids", nullptr, plural(count));
}

Result<Diff> compareContents(std::shared_ptr<const VersionContents> before,
                             std::shared_ptr<const VersionContents> after, Progress& progress)
{
    const bool isOneFormat = isOfOneFormat(before->store, after->store);
    if (!isOneFormat && !(holdsRecords(*before) && holdsRecords(*after)))
        return failure({},
                       Tr::tr("They are stores of different formats (%1 and %2), which cannot be compared")
                           .arg(vocabularyOf(before->store).format, vocabularyOf(after->store).format),
                       Error::Kind::BadRequest);
    if (before->aspect != after->aspect)
        return failure(
            {}, Tr::tr("A generation of an index can be compared only with another generation of the same index"),
            Error::Kind::BadRequest);
    Diff diff{std::move(before), std::move(after)};
    diff.unchanged = diff.before->sharedItems;
    if (!isOneFormat)
        BINDERY_TRY(flattenSides(diff, progress));
    findChanges(diff, progress);
    if (const auto* index = capabilityOf<DerivedIndex>(diff.before->store))
        diff.gate = index->gate(*diff.before, *diff.after, progress);
    if (progress.cancelled())
        return failure({}, Tr::tr("The comparison was cancelled"), Error::Kind::Cancelled);
    return diff;
}

} // namespace bindery
